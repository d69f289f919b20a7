import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { classes } from "../../kit";
import { type Kind, PickingContext } from "./picking";

interface PieceProps {
  kind: Kind;
  value: number;
  label: string;
  class: string;
  children: ComponentChildren;
}

/** Something on the table. A tap aims the held card at it, or else looks at it more closely. */
export function Piece({ kind, value, label, children, ...props }: PieceProps) {
  const picking = useContext(PickingContext);
  if (!picking) {
    return (
      <div class={props.class} role="img" aria-label={label}>
        {children}
      </div>
    );
  }
  const { held, wanted } = picking;
  const offered = picking.offers(kind, value);
  const pressed = offered ? picking.chosen(kind, value) : held?.kind === kind && held.value === value;
  return (
    <button
      type="button"
      class={classes(props.class, "nk-piece", offered && wanted === kind && !pressed && "nk-wanted")}
      aria-pressed={pressed}
      onClick={() => picking.tap(kind, value)}
    >
      <Captioned label={label}>{children}</Captioned>
    </button>
  );
}

/** Pictures and figures for the eye, and one whole phrase for a screen reader. */
export function Captioned({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <>
      <span class="sr-only">{label}</span>
      <span class="nk-contents" aria-hidden="true">
        {children}
      </span>
    </>
  );
}
