import type { ComponentChildren } from "preact";

const WIDTH_MM = 3 * 63;
const HEIGHT_MM = 3 * 89;
const MARK = { gap: 1, length: 4 };

const edges = (size: number, parts: number) =>
  Array.from({ length: parts + 1 }, (_, at) => (size * at) / parts);

/** One side of paper: a block of `across` × `across` pieces, with a mark in the margin at each cut. */
export function Page({ across, children }: { across: number; children: ComponentChildren }) {
  const { gap, length } = MARK;
  const down = edges(WIDTH_MM, across).map(
    (x) => `M${x} ${-gap}v${-length}M${x} ${HEIGHT_MM + gap}v${length}`,
  );
  const along = edges(HEIGHT_MM, across).map(
    (y) => `M${-gap} ${y}h${-length}M${WIDTH_MM + gap} ${y}h${length}`,
  );
  const tracks = `repeat(${across}, minmax(0, 1fr))`;
  return (
    <div class="print-page">
      <div
        class="print-block"
        style={{ width: `${WIDTH_MM}mm`, height: `${HEIGHT_MM}mm`, gridTemplate: `${tracks} / ${tracks}` }}
      >
        <svg class="print-marks" viewBox={`0 0 ${WIDTH_MM} ${HEIGHT_MM}`} aria-hidden="true">
          <path d={[...down, ...along].join("")} />
        </svg>
        {children}
      </div>
    </div>
  );
}
