import { X } from "lucide-preact";
import type { Event } from "../../generated/bunker";
import { Button, t, useNewEvents } from "../../kit";
import { PackCard } from "../common/Cards";
import { usePassing } from "../common/Curtain";
import { only } from "../common/events";
import { sentence } from "./describe";
import { useIntent } from "./intent";
import { useBunker } from "./match";

const SHOWN_MS = 8000;
const MOST_LINES = 5;
const NEWS: Event["type"][] = ["special", "ward_lost", "received", "lost", "peeked", "refitted"];

/** For a few seconds, a Special Condition that has just been played and what it did. The log keeps it all. */
export function Bulletin() {
  const match = useBunker();
  const tappable = useIntent() !== null;
  const [shown, show] = usePassing<{ card: string; news: Event[] }>(SHOWN_MS);
  useNewEvents(match.events, (fresh) => {
    const [played] = [...only(fresh, "special"), ...only(fresh, "ward_lost")];
    if (played) show({ card: played.card, news: fresh.filter(({ type }) => NEWS.includes(type)) });
  });
  if (!shown || match.over) return null;
  const lines = shown.news.map((event) => sentence(event, match));
  return (
    <aside class="bunker-bulletin" aria-label={t("bunker.special.played")}>
      <div class="section-head">
        <p class="bunker-bulletin-news">{lines[0]}</p>
        {tappable && <Button kind="quiet" icon={X} label={t("kit.close")} onClick={() => show(null)} />}
      </div>
      <PackCard key={shown.card} id={shown.card} turning />
      {lines.slice(1, MOST_LINES).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {lines.length > MOST_LINES && <p>{t("bunker.special.more", { count: lines.length - MOST_LINES })}</p>}
    </aside>
  );
}
