import { FACE, PORTRAITS } from "../art/portraits";

/** The colour behind a seat's portrait, for marking its things on a board. It carries ink-coloured text. */
export function seatColour(seat: number): string {
  return `var(--seat-${seat % PORTRAITS.length})`;
}

/** A seat's identity photograph, 1.75 times the size of the text. It is decoration: put a name beside it. */
export function Avatar({ seat }: { seat: number }) {
  const portrait = PORTRAITS[seat % PORTRAITS.length];
  return (
    <svg class="avatar" viewBox="0 0 32 32" aria-hidden="true" style={{ background: seatColour(seat) }}>
      <path class="avatar-ink" d={FACE.shoulders} />
      <path class="avatar-ink" d={portrait?.behind} />
      <path class="avatar-skin" d={FACE.head} />
      <path class="avatar-ink" d={portrait?.ink} />
      <path class="avatar-line" d={`${FACE.eyes}${portrait?.lines}`} />
    </svg>
  );
}
