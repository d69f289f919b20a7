import { ChevronRight } from "lucide-preact";
import type { Event } from "../../generated/bunker";
import { Icon, Sheet, t, useNewEvents } from "../../kit";
import { PackCard } from "../common/Cards";
import { usePassing } from "../common/Curtain";
import { deckIcon, deckName } from "../common/decks";
import { only } from "../common/events";
import { sentence } from "./describe";
import { type BunkerMatch, useBunker } from "./match";

const SHOWN_MS = 8000;
const MOST_LINES = 3;
const NEWS: Event["type"][] = ["special", "ward_lost", "received", "lost", "peeked", "refitted"];

export interface News {
  card: string;
  /** Whether it was played by choice. A ward's own line says all that its card does. */
  played: boolean;
  lines: string[];
}

/** For a few seconds, a Special Condition that has just been shown and what it did. The log keeps it all. */
export function useNews(match: BunkerMatch): News | null {
  const [news, show] = usePassing<News>(SHOWN_MS);
  useNewEvents(match.events, (fresh) => {
    const [shown] = [...only(fresh, "special"), ...only(fresh, "ward_lost")];
    if (!shown) return;
    const told = fresh.filter(({ type }) => NEWS.includes(type));
    const lines = told.flatMap((event) => sentence(event, match) ?? []);
    show({ card: shown.card, played: shown.type === "special", lines });
  });
  return match.over ? null : news;
}

/** For the television, where it takes a place of its own and so hides no one's cards. */
export function Bulletin({ news: { card, played, lines } }: { news: News }) {
  const match = useBunker();
  const [headline, ...changes] = lines;
  return (
    <aside key={card} class="bunker-bulletin paper" aria-label={t("bunker.special.played")}>
      <Icon of={deckIcon("special")} />
      <div>
        <p class="bunker-bulletin-news">{headline}</p>
        {played && <p class="muted">{match.card(card).detail}</p>}
        {played && changes.length > MOST_LINES ? (
          <p>{t("bunker.special.moved", { count: changes.length })}</p>
        ) : (
          changes.slice(0, MOST_LINES).map((line) => <p key={line}>{line}</p>)
        )}
      </div>
    </aside>
  );
}

/** For a player, who may be voting: only the headline, with the rest a tap away. */
export function Headline({ news, onOpen }: { news: News; onOpen(): void }) {
  const match = useBunker();
  return (
    <button type="button" key={news.card} class="bunker-bulletin paper" onClick={onOpen}>
      <Icon of={deckIcon("special")} />
      <span class="bunker-headline">
        <span class="bunker-bulletin-news">{news.lines[0]}</span>{" "}
        {news.played && <span class="muted">{match.card(news.card).detail}</span>}
      </span>
      <Icon of={ChevronRight} />
    </button>
  );
}

export function NewsSheet({ news, onClose }: { news: News; onClose(): void }) {
  return (
    <Sheet title={deckName("special")} onClose={onClose}>
      <div class="stack">
        <PackCard id={news.card} />
        {news.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </Sheet>
  );
}
