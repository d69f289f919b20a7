import { Card } from "../components/Card";
import { deckIcon, deckName } from "../games/common/decks";
import type { DeckPreview, PackPreview } from "../generated/protocol";
import { t } from "../lib/i18n";
import { Findings } from "./Findings";

function Deck({ deck, cards, dealt, samples }: DeckPreview) {
  const more = cards - samples.length;
  return (
    <Card deck={deck} icon={deckIcon(deck)} title={deckName(deck)} mark={t("packs.number", { cards })}>
      {samples.map(({ text, detail }, index) => (
        <span key={index} class="pack-sample">
          <b>{text}</b> <span class="muted">{detail}</span>
        </span>
      ))}
      {more > 0 && <span class="hint">{t("packs.preview.more", { more })}</span>}
      {!dealt && <em class="pack-unused">{t("packs.preview.unused")}</em>}
    </Card>
  );
}

/** What was read, so that the host can tell at a glance whether it is what they meant. */
export function Preview({ adult, decks, encoding, skipped }: PackPreview) {
  return (
    <>
      {skipped.length > 0 && (
        <>
          <h3 class="label">{t("packs.preview.skipped")}</h3>
          <Findings findings={skipped} />
        </>
      )}
      <div class="pack-decks">
        {decks.map((deck) => (
          <Deck key={deck.deck} {...deck} />
        ))}
      </div>
      {adult > 0 && <p class="hint">{t("packs.preview.adult", { adult })}</p>}
      {encoding && <p class="hint">{t("packs.preview.encoding", { encoding })}</p>}
    </>
  );
}
