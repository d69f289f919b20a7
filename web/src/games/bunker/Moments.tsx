import { X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Event } from "../../generated/bunker";
import { Button, motionAllowed, t, useNewEvents } from "../../kit";
import { PackCard } from "../common/Cards";
import { Door } from "../common/Door";
import { describe } from "./describe";
import { useIntent } from "./intent";
import { only, useBunker } from "./match";

const BULLETIN_MS = 8000;
const DOOR_MS = 4200;
const MOST_LINES = 5;
const NEWS: Event["type"][] = ["special", "ward_lost", "received", "lost", "peeked", "refitted"];

/** A value that goes away by itself. */
function usePassing<Value>(ms: number): [Value | null, (value: Value | null) => void] {
  const [value, set] = useState<Value | null>(null);
  useEffect(() => {
    if (value === null) return;
    const timer = setTimeout(() => set(null), ms);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, set];
}

/** A Special Condition that has just been played, and what it did. */
function Bulletin({ card, news, onClose }: { card: string; news: Event[]; onClose(): void }) {
  const match = useBunker();
  const lines = news
    .map((event) => describe(event, match))
    .map((line) => (typeof line === "string" ? line : line?.text));
  return (
    <aside class="bunker-bulletin" aria-label={t("bunker.special.played")}>
      <div class="section-head">
        <p class="bunker-bulletin-news">{lines[0]}</p>
        {useIntent() && <Button kind="quiet" icon={X} label={t("kit.close")} onClick={onClose} />}
      </div>
      <PackCard id={card} turning />
      {lines.slice(1, MOST_LINES).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {lines.length > MOST_LINES && <p>{t("bunker.special.more", { count: lines.length - MOST_LINES })}</p>}
    </aside>
  );
}

/** What passes over the table for a few seconds. Nothing here is needed to play: the log has it all. */
export function Moments() {
  const { events } = useBunker();
  const [bulletin, setBulletin] = usePassing<{ card: string; news: Event[] }>(BULLETIN_MS);
  const [sheltered, setSheltered] = usePassing<number[]>(DOOR_MS);
  useNewEvents(events, (fresh) => {
    const [played] = [...only(fresh, "special"), ...only(fresh, "ward_lost")];
    if (played) setBulletin({ card: played.card, news: fresh.filter(({ type }) => NEWS.includes(type)) });
    const [closed] = only(fresh, "door_closed");
    if (closed && motionAllowed()) setSheltered(closed.inside);
  });
  return (
    <>
      {bulletin && <Bulletin {...bulletin} onClose={() => setBulletin(null)} />}
      {sheltered && (
        <button type="button" class="bunker-curtain" onClick={() => setSheltered(null)}>
          <Door inside={sheltered} closing />
          <span class="display">{t("bunker.closing.door")}</span>
        </button>
      )}
    </>
  );
}
