import type { ComponentChildren } from "preact";
import { classes } from "../../kit";

interface DrawProps {
  /** The faces of the cards that were shuffled. */
  lots: ComponentChildren[];
  drawn: number;
  /** What it means. It appears once the cards have turned. */
  children?: ComponentChildren;
}

/** Cards are shuffled face down, and one is drawn. Without motion, they lie already turned. */
export function Draw({ lots, drawn, children }: DrawProps) {
  return (
    <div class="draw">
      <div class={classes("draw-lots", lots.length <= 2 && "draw-few")} aria-hidden="true">
        {lots.map((lot, index) => (
          <div key={index} class={classes("draw-lot paper", index === drawn && "draw-drawn")}>
            {lot}
          </div>
        ))}
      </div>
      <div class="draw-result">{children}</div>
    </div>
  );
}
