import { useEffect } from "preact/hooks";
import type { NukularPlay } from "./model";

const TO_READ_MS = 2500;

/**
 * Passes for a player who has no answer to a card, if all their rivals are bots, and says whether it will.
 * Among people everyone passes by hand, or the timing would tell who holds a green card.
 */
export function useLonePass(play: NukularPlay): boolean {
  const alone = play.seats.every(({ bot }, seat) => bot || seat === play.seat);
  const helpless = play.view.moment === "window" && play.prompts.length === 1;
  const pass = alone && helpless ? play.prompt("done") : undefined;
  useEffect(() => {
    if (!pass) return;
    const timer = setTimeout(() => void play.send(pass, {}, { quiet: true }), TO_READ_MS);
    return () => clearTimeout(timer);
  }, [pass?.key]);
  return !!pass;
}
