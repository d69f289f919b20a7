import type { Played } from "../../generated/bunker-online";
import { t } from "../../kit";
import { Tally } from "../common/Ballots";
import { only, since } from "../common/events";
import { Hand } from "../common/Hand";
import { Spotlight } from "../common/Spotlight";
import { useIntent } from "./intent";
import { PowerCard } from "./MyCards";
import { nextAfter, useOnline, usePlay, wantedTags } from "./match";

function useQueue(who: number): string {
  const { view, name } = useOnline();
  const next = nextAfter(view, who);
  return next === undefined
    ? t("bunker-online.speech.last")
    : t("bunker-online.speech.next", { name: name(next) });
}

export function Turn({ who }: { who: number }) {
  const play = usePlay();
  const kicker = useQueue(who);
  const pick = useIntent()?.reveal;
  const { due } = play.view.phase;
  if (pick && play.mine) {
    const first = pick.options.length === 1 && play.view.round === 1;
    return (
      <>
        <h2 class="label">{t(`bunker-online.speech.${first ? "profession" : "choose"}`, { due })}</h2>
        <Hand cards={play.mine.cards} wanted={wantedTags(play)} pick={pick} />
      </>
    );
  }
  const shown = only(since(play.events, "round"), "revealed").filter((event) => event.who === who);
  return <Spotlight who={who} kicker={kicker} cards={shown.map(({ card }) => card)} due={due} />;
}

export function Statement({ who }: { who: number }) {
  return <Spotlight who={who} kicker={useQueue(who)} />;
}

export function Defence({ who }: { who: number }) {
  const { tally } = useOnline().view;
  return (
    <Spotlight who={who} kicker={t("bunker-online.speech.defence")}>
      <Tally ballots={tally?.ballots.filter(({ against }) => tally.named.includes(against)) ?? []} />
    </Spotlight>
  );
}

export function Farewell({ who }: { who: number }) {
  const ballots = only(useOnline().events, "tallied").pop()?.ballots ?? [];
  return (
    <Spotlight who={who} kicker={t("bunker-online.speech.farewell")} stamp={t("common.out.expelled")}>
      <Tally ballots={ballots.filter(({ against }) => against === who)} />
    </Spotlight>
  );
}

export function Closing({ who }: { who: number }) {
  const shown = only(since(useOnline().events, "door_closed"), "exposed").find((event) => event.who === who);
  return <Spotlight who={who} kicker={t("bunker-online.speech.closing")} cards={shown?.cards} />;
}

/** An ability on the table, in the moment when it can still be cancelled. */
export function Pending({ played: { who, card, skill } }: { played: Played }) {
  return (
    <Spotlight who={who} kicker={t("bunker-online.speech.plays")}>
      <PowerCard card={card} skill={skill} turning />
    </Spotlight>
  );
}
