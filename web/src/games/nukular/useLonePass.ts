import { useEffect } from "preact/hooks";
import type { Prompt } from "../../kit";
import type { NukularPlay } from "./model";

const TO_READ_MS = 2500;

/**
 * The pass of a player who has no answer to a card, if all their rivals are bots.
 * Among people everyone passes by hand, or the timing would tell who holds a green card.
 */
export function lonePass({ seats, seat: me, view, prompts }: NukularPlay): Prompt | undefined {
  const alone = seats.every(({ bot }, seat) => bot || seat === me);
  return alone && view.moment === "window" && prompts.length === 1 ? prompts[0] : undefined;
}

/** Sends that pass once the card has been read, and says whether one is on its way. */
export function useLonePass(play: NukularPlay): boolean {
  const pass = lonePass(play);
  useEffect(() => {
    if (!pass) return;
    const timer = setTimeout(() => void play.send(pass, {}, { quiet: true }), TO_READ_MS);
    return () => clearTimeout(timer);
  }, [pass?.key]);
  return !!pass;
}
