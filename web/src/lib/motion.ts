/** False under `prefers-reduced-motion`. The style sheet stops CSS motion; this is for motion in script. */
export function motionAllowed(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Vibrates where the browser can, which is only after the first tap, and never on iOS. */
export function buzz(pattern: number | number[] = [90, 60, 90]): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}
