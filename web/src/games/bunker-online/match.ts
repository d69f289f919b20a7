import type { Event, Private, Public } from "../../generated/bunker-online";
import { type Match, type Play, t, useMatch } from "../../kit";
import type { Camp, CardView, Face, Person } from "../common/camp";

export type OnlineMatch = Match<Public, Event>;
export type OnlinePlay = Play<Public, Private, Event>;

export const useOnline = () => useMatch<OnlineMatch>();
export const usePlay = () => useMatch<OnlinePlay>();

const ADULT_FROM = 36;
const ELDERLY_FROM = 60;

const plain = (text: string, detail = ""): Face => ({ text, detail, tags: [] });

/** A card's printed words, with its level or severity, or else what was generated or typed in. */
function faceOf({ deck, card, extra }: CardView, match: OnlineMatch): Face | null {
  if (card) {
    const printed = match.card(card);
    if (extra?.level == null) return printed;
    const grade = t(`bunker-online.${deck === "health" ? "severity" : "level"}.${extra.level}`);
    return { ...printed, text: t("bunker-online.face.graded", { text: printed.text, grade }) };
  }
  if (!extra) return null;
  const { typed, sex, age, childfree, build, height } = extra;
  if (typed) return plain(typed);
  if (sex && age) {
    const group = age >= ELDERLY_FROM ? "elderly" : age >= ADULT_FROM ? "adult" : "young";
    const text = t(`bunker-online.face.${childfree ? "childfree" : "gender"}`, { sex, age });
    return plain(text, t(`bunker-online.age.${group}`));
  }
  if (build && height) {
    return plain(t("bunker-online.face.body", { build: t(`bunker-online.build.${build}`), height }));
  }
  return plain(t(`bunker-online.face.well.${deck}`));
}

export function campOf(match: OnlineMatch): Camp {
  const { view, name, card } = match;
  const people = view.characters.map(
    ({ cards, expelled }, who): Person => ({
      who,
      seat: who,
      cards,
      name: name(who),
      out: expelled ? "expelled" : null,
    }),
  );
  return { people, card, name, face: (held) => faceOf(held, match) };
}

export function inside({ characters }: Public): number[] {
  return characters.flatMap(({ expelled }, who) => (expelled ? [] : [who]));
}

/** Who has the floor after this speaker, in the round's direction. */
export function nextAfter(view: Public, speaker: number): number | undefined {
  const camp = inside(view).filter((who) => view.phase.name === "turn" || !view.characters[who]?.silenced);
  return view.round % 2 ? camp.find((who) => who > speaker) : camp.reverse().find((who) => who < speaker);
}

export function dangersOf({ catastrophe, shelter }: Public): string[] {
  return shelter.defect ? [catastrophe, shelter.defect] : [catastrophe];
}

/** The tags that the verdict will look for. */
export function wantedTags({ view, card }: OnlineMatch): string[] {
  const hungry = view.shelter.food < view.shelter.stay;
  return [...dangersOf(view).flatMap((danger) => card(danger).tags), ...(hungry ? ["food"] : [])];
}

export function wordMonths(months: number): string {
  const [years, rest] = [Math.floor(months / 12), months % 12];
  if (years === 0) return t("bunker-online.time.months", { months });
  return t(`bunker-online.time.${rest ? "both" : "years"}`, { years, months: rest });
}
