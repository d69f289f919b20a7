import type { LucideIcon } from "lucide-preact";

/** An icon from lucide-preact at the size of the text. It is decoration unless it has a label. */
export function Icon({ of: Shape, label }: { of: LucideIcon; label?: string }) {
  return label ? <Shape class="icon" role="img" aria-label={label} /> : <Shape class="icon" aria-hidden />;
}
