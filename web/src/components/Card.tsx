import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { classes } from "../lib/classes";
import { Icon } from "./Icon";

interface CardProps {
  /** Picks the colour token `--deck-<deck>`. */
  deck?: string;
  icon?: LucideIcon;
  /** The words on the coloured band. */
  title?: string;
  /** At the band's far end, such as a mark for hidden or shown. */
  mark?: ComponentChildren;
  faceDown?: boolean;
  /** Turns over as it appears. */
  turning?: boolean;
  selected?: boolean;
  /** The whole phrase for a screen reader, where the visible words are not one. */
  label?: string;
  /** Makes the card a button. */
  onClick?: () => void;
  class?: string;
  children?: ComponentChildren;
}

/** A paper dossier card. */
export function Card({ deck, icon, title, mark, label, onClick, children, ...props }: CardProps) {
  const look = {
    class: classes(
      "card",
      props.faceDown ? "card-back" : "paper",
      props.turning && "card-turning",
      props.selected && "card-selected",
      props.class,
    ),
    style: deck && { "--card-colour": `var(--deck-${deck}, var(--paper-shade))` },
  };
  const face = (
    <>
      {title && (
        <span class="card-head">
          {icon && <Icon of={icon} />}
          {title}
          {mark && <span class="card-mark">{mark}</span>}
        </span>
      )}
      <span class="card-body">{children}</span>
    </>
  );
  if (!onClick) {
    return (
      <div {...look} {...(label && { role: "img", "aria-label": label })}>
        {face}
      </div>
    );
  }
  return (
    <button type="button" {...look} aria-label={label} aria-pressed={props.selected} onClick={onClick}>
      {face}
    </button>
  );
}
