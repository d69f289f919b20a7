import { list, t } from "../../../kit";
import { Tally } from "../../common/Ballots";
import { type CardView, type Picking, useCamp } from "../../common/camp";
import { only, since } from "../../common/events";
import { Hand } from "../../common/Hand";
import { Spotlight } from "../../common/Spotlight";
import { useIntent } from "../intent";
import { handOf, type Phase, useBunker, usePlay, wantedTags } from "../match";
import { Lot } from "./Voting";

function Choice({ who, due, pick }: { who: number; due: number; pick: Picking<number> }) {
  const play = usePlay();
  return (
    <>
      <h2 class="label">{t("bunker.speech.choose", { due })}</h2>
      <Hand cards={handOf(play, who)?.cards ?? []} wanted={wantedTags(play)} pick={pick} />
    </>
  );
}

export function Speech({ phase: { who, due, waiting } }: { phase: Phase<"speech"> }) {
  const { events } = useBunker();
  const camp = useCamp();
  const pick = useIntent()?.reveal;
  if (pick) return <Choice who={who} due={due} pick={pick} />;
  const shown = only(since(events, "round"), "revealed").filter((event) => event.who === who);
  const [next] = waiting;
  return (
    <Spotlight
      who={who}
      kicker={t("bunker.speech.kicker")}
      aside={
        next === undefined ? t("bunker.speech.last") : t("bunker.speech.next", { name: camp.name(next) })
      }
      cards={shown.map(({ card }) => card)}
      due={due}
    />
  );
}

export function Defence({ phase: { who, tied } }: { phase: Phase<"defence"> }) {
  const { view } = useBunker();
  const camp = useCamp();
  return (
    <Spotlight who={who} kicker={t("bunker.defence.kicker")}>
      <p>{t("bunker.defence.tied", { names: list(tied.map(camp.name)) })}</p>
      <Tally ballots={view.vote?.shown.filter(({ against }) => tied.includes(against)) ?? []} />
    </Spotlight>
  );
}

/** What a character was still hiding, until it was all turned up at once. */
function useLastCards(who: number, after: "expelled" | "door_closed"): CardView[] {
  return only(since(useBunker().events, after), "exposed").flatMap((event) =>
    event.who === who ? event.cards : [],
  );
}

export function Story({ who }: { who: number }) {
  const { view, options } = useBunker();
  const cards = useLastCards(who, "expelled");
  const story = (
    <Spotlight who={who} kicker={t("bunker.story.kicker")} stamp={t("common.out.expelled")} cards={cards} />
  );
  // Without Special Conditions there is no pause in which to see the lot drawn.
  return view.vote?.by_lot && options.specials === false ? <Lot who={who}>{story}</Lot> : story;
}

export function Closing({ who }: { who: number }) {
  return <Spotlight who={who} kicker={t("bunker.closing.kicker")} cards={useLastCards(who, "door_closed")} />;
}
