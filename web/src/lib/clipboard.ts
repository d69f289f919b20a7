/** Copies text during a tap. The clipboard API is withheld on plain HTTP, and this older way is not. */
export function copy(text: string): boolean {
  const focused = document.activeElement;
  const carrier = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  carrier.className = "sr-only";
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(carrier);
  carrier.focus({ preventScroll: true });
  carrier.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  carrier.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
