import type { ComponentChildren } from "preact";

/** Keeps the main action under the thumb. It comes last in a game's Table, and vanishes when empty. */
export function ActionBar({ children }: { children?: ComponentChildren }) {
  return <div class="action-bar">{children}</div>;
}
