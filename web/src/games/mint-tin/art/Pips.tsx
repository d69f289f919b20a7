/** A bit for each of a face's nine cells, in reading order. */
const FACES = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555];
const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** The pips of a face that is 40 across, around the origin. */
export function Pips({ face }: { face: number }) {
  const pipped = CELLS.filter((cell) => (FACES[face - 1] ?? 0) & (1 << cell));
  return (
    <g class="mint-pips">
      {pipped.map((cell) => (
        <circle
          key={cell}
          cx={((cell % 3) - 1) * 10}
          cy={(Math.floor(cell / 3) - 1) * 10}
          r={face === 1 ? 6 : 4}
        />
      ))}
    </g>
  );
}
