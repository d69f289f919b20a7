import { Fragment } from "preact";
import { Icon } from "../../components/Icon";
import { deckColour, deckIcon, deckName, tagWord } from "../../games/common/decks";
import { t } from "../../lib/i18n";
import type { CardText } from "../../wire";
import { Page } from "./Page";

const ACROSS = 3;
export const CARDS_A_PAGE = ACROSS * ACROSS;

const LARGEST_MM = 4.2;
const TEXT_AREA_MM2 = 2900;
/** A headline's letter takes the room of this many of the detail's. */
const HEADLINE_WEIGHT = 2.6;
const LINE_MM = 66;
const ABILITY_AREA_MM2 = 950;
/** What Bunker Online gives a profession that names no ability. */
const DEFAULT_ABILITY = "peek";

/** Worked out, not measured, as there may be twenty thousand cards. No word need be broken, within reason. */
function typeSize({ text, detail }: CardText, area: number): string {
  const byArea = Math.sqrt(area / (text.length * HEADLINE_WEIGHT + detail.length));
  const longestWord = Math.max(...text.split(/[\s-]/).map((word) => word.length));
  return `${Math.min(LARGEST_MM, byArea, LINE_MM / Math.min(longestWord, 24))}mm`;
}

function Ability({ name }: { name: string }) {
  const key = `bunker-online.skill.${name}`;
  return (
    <p class="print-ability">
      <b>
        <Icon of={deckIcon("ability")} /> {t(key)}
      </b>
      {t(`${key}.detail`)}
    </p>
  );
}

function Face({ card, abilities }: { card: CardText; abilities: boolean }) {
  const { deck, text, detail, tags, ability } = card;
  const able = abilities && deck === "profession";
  const area = TEXT_AREA_MM2 - (able ? ABILITY_AREA_MM2 : 0);
  return (
    <div class="print-card" style={deckColour(deck)}>
      <p class="print-band">
        <Icon of={deckIcon(deck)} />
        {deckName(deck)}
      </p>
      <div class="print-words" style={{ fontSize: typeSize(card, area) }}>
        <p class="display">{text}</p>
        {detail && <p class="print-detail">{detail}</p>}
      </div>
      <p class="print-tags">{tags.map(tagWord).join(" · ")}</p>
      {able && <Ability name={ability ?? DEFAULT_ABILITY} />}
    </div>
  );
}

function Back({ deck }: CardText) {
  return (
    <div class="print-card print-back" style={deckColour(deck)}>
      <span class="print-seal">
        <Icon of={deckIcon(deck)} />
      </span>
      <p class="display">{deckName(deck)}</p>
    </div>
  );
}

interface CardPagesProps {
  cards: [string, CardText][];
  backs: boolean;
  /** Whether the professions have any, as they do in Bunker Online. */
  abilities: boolean;
}

export function CardPages({ cards, backs, abilities }: CardPagesProps) {
  const pages = Array.from({ length: Math.ceil(cards.length / CARDS_A_PAGE) }, (_, page) =>
    cards.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE),
  );
  return (
    <>
      {pages.map((page) => (
        <Fragment key={page[0]?.[0]}>
          <Page across={ACROSS}>
            {page.map(([id, card]) => (
              <Face key={id} card={card} abilities={abilities} />
            ))}
          </Page>
          {backs && (
            // Right to left, so that each lands behind its face when the sheet is turned on its long edge.
            <div dir="rtl">
              <Page across={ACROSS}>
                {page.map(([id, card]) => (
                  <Back key={id} {...card} />
                ))}
              </Page>
            </div>
          )}
        </Fragment>
      ))}
    </>
  );
}
