import { classes, t, useMatch } from "../../kit";
import { colourOf, type Deed, holdings, type NukularPlay } from "./model";
import { Picture } from "./Pictures";
import { Captioned, Piece } from "./Piece";
import { type Picking, promptFor } from "./picking";
import { deedName, deedRule } from "./words";

/** More than this do not fit side by side on a phone. */
const ONE_ROW = 6;

/** My cards, each kind once, with my ability among them until it is used. */
export function Hand({ cards, picking, asked }: { cards: Deed[]; picking: Picking; asked: boolean }) {
  const play = useMatch<NukularPlay>();
  const { view } = play;
  const discarding = !!play.prompt("discard");
  const shown = discarding ? cards : holdings(play);

  const label = (deed: Deed, count: number) =>
    t("nukular.card.label", {
      card: deedName(deed),
      colour: colourOf(deed),
      rule: deedRule(deed, view),
      count,
      playable: !!promptFor(play, deed),
    });
  const card = (deed: Deed, place: number) => {
    if (discarding) {
      return (
        <Piece kind="cards" value={place} label={label(deed, 1)} class="nk-card">
          <CardFace deed={deed} count={1} />
        </Piece>
      );
    }
    const count = Math.max(1, cards.filter((other) => other === deed).length);
    const state = promptFor(play, deed) ? "nk-playable" : asked && "nk-idle";
    return (
      <button
        type="button"
        class={classes("nk-card nk-piece", state)}
        aria-pressed={picking.held?.value === deed}
        onClick={() => picking.hold({ kind: "deed", value: deed })}
      >
        <Captioned label={label(deed, count)}>
          <CardFace deed={deed} count={count} />
        </Captioned>
      </button>
    );
  };

  return (
    <section
      class={classes("nk-hand", shown.length > ONE_ROW && "nk-crowded", discarding && "nk-discarding")}
      aria-label={t("nukular.hand")}
    >
      <h2 class="label">{t("nukular.hand")}</h2>
      <ul>
        {shown.map((deed, place) => (
          <li key={discarding ? place : deed}>{card(deed, place)}</li>
        ))}
      </ul>
    </section>
  );
}

function CardFace({ deed, count }: { deed: Deed; count: number }) {
  const { view } = useMatch<NukularPlay>();
  return (
    <>
      <Picture deed={deed} />
      <span class="nk-card-name">{deedName(deed)}</span>
      <span class="nk-card-rule">{deedRule(deed, view)}</span>
      {count > 1 && <span class="nk-badge nk-count">{count}</span>}
    </>
  );
}
