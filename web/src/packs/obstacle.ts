import { deckName } from "../games/common/decks";
import { t } from "../lib/i18n";
import { Refusal } from "../net/refusal";
import type { RoomView } from "../wire";

/** Why the game cannot start, if it is not for want of players. */
export function wordObstacle({ obstacle, game }: RoomView): string | undefined {
  if (!obstacle) return undefined;
  const { code, details } = obstacle;
  if (code !== "deck_too_small") return new Refusal(code, details).wording(game);
  return t("packs.too_small", { ...details, deck: deckName(String(details.deck)) });
}
