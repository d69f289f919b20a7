import type { ComponentChildren } from "preact";
import { classes } from "../lib/classes";

interface StampProps {
  /** `red` is for expulsion and death only. */
  tone?: "red" | "safe" | "ink";
  /** Slams down as it appears. */
  slam?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A rubber stamp, sized by the text around it. */
export function Stamp({ tone = "ink", slam, children, ...props }: StampProps) {
  return <span class={classes("stamp", `stamp-${tone}`, slam && "stamp-slam", props.class)}>{children}</span>;
}
