import { Icon, t } from "../../../kit";
import { VoteCount, votesAgainst } from "../../common/Ballots";
import { PackCard } from "../../common/Cards";
import { deckIcon } from "../../common/decks";
import { inFinale, useBunker } from "../match";

/** In the foot of a dossier: the votes against it, and whether it has a card up its sleeve. */
export function Badge({ who }: { who: number }) {
  const { view } = useBunker();
  const person = view.characters[who];
  if (!person || inFinale(view)) return null;
  const votes = person.expelled ? 0 : votesAgainst(who, view.vote?.shown ?? []);
  return (
    <>
      <VoteCount votes={votes} />
      {person.specials > 0 && !person.expelled && (
        <Icon of={deckIcon("special")} label={t("bunker.special.held", { count: person.specials })} />
      )}
    </>
  );
}

/** A character's Special Conditions, as far as the table knows them. */
export function Played({ who }: { who: number }) {
  const { view } = useBunker();
  const person = view.characters[who];
  if (!person) return null;
  const unplayed = view.phase.name === "over" ? (view.phase.fates[who]?.unplayed ?? []) : [];
  return (
    <>
      {[...person.played, ...unplayed].map((id) => (
        <PackCard
          key={id}
          id={id}
          mark={t(unplayed.includes(id) ? "bunker.special.unplayed" : "bunker.special.played")}
        />
      ))}
      {person.specials > unplayed.length && (
        <p class="muted">{t("bunker.special.held", { count: person.specials })}</p>
      )}
    </>
  );
}
