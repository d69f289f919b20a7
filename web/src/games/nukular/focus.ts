import { useLayoutEffect, useRef } from "preact/hooks";

/** Where a keyboard goes next, the likeliest first. */
const NEXT = [".nk-wanted", ".nk-go", ".nk-playable", ".nk-done"];

function focusNext(): void {
  const next = NEXT.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
  next?.focus({ preventScroll: true });
}

/**
 * Leads a keyboard through a move: from card to target to button. Other players' moves only give
 * focus back when it has been lost, so they never take it from anything.
 */
export function useGuidedFocus(ownStep: string, ask: string): void {
  const lastAsk = useRef(ask);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const led = ask === lastAsk.current && ownStep !== "" && focused?.matches(".nk-table :focus-visible");
    lastAsk.current = ask;
    if (led || (ask !== "" && focused === document.body)) focusNext();
  }, [ownStep, ask]);
}
