import { useEffect, useState } from "preact/hooks";
import type { Event } from "../../generated/bunker";
import { type Match, motionAllowed, t, useMatch, useNewEvents } from "../../kit";
import { Door } from "./Door";
import { only } from "./events";

const DOOR_MS = 4200;

/** A value that goes away by itself. */
export function usePassing<Value>(ms: number): [Value | null, (value: Value | null) => void] {
  const [value, set] = useState<Value | null>(null);
  useEffect(() => {
    if (value === null) return;
    const timer = setTimeout(() => set(null), ms);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, set];
}

/** Covers the page while the door closes. A tap cuts it short. */
export function Curtain() {
  const [sheltered, setSheltered] = usePassing<number[]>(DOOR_MS);
  useNewEvents(useMatch<Match<unknown, Event>>().events, (fresh) => {
    const [closed] = only(fresh, "door_closed");
    if (closed && motionAllowed()) setSheltered(closed.inside);
  });
  if (!sheltered) return null;
  return (
    <button type="button" class="curtain" onClick={() => setSheltered(null)}>
      <Door inside={sheltered} closing />
      <span class="display">{t("common.door_closes")}</span>
    </button>
  );
}
