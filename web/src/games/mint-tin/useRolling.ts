import { useEffect, useRef, useState } from "preact/hooks";
import { now } from "../../kit";
import type { MintPlay } from "./model";

const RETRY_MS = 60;
/** A roll leaves this share of the best round trip early, so that a slow line rolls as often as a fast one. */
const LEAD = 0.8;

export interface Rolling {
  /** A roll has been asked for and has not landed yet. */
  rattling: boolean;
  /** One roll, as soon as the cooldown allows. */
  tap(): void;
  /** While held, a roll whenever one is on offer. */
  hold(held: boolean): void;
}

export function useRolling(play: MintPlay): Rolling {
  const [tapped, setTapped] = useState(false);
  const [held, hold] = useState(false);
  const [sending, setSending] = useState(false);
  const line = useRef({ bestTrip: 0, retryAt: 0 }).current;
  const prompt = play.prompt("roll");

  useEffect(() => {
    // A tap is for now: it must not wait out a 7 or an attack, and roll afterwards.
    if (!prompt) return setTapped(false);
    if (sending || !(tapped || held)) return;
    const send = async () => {
      const sentAt = performance.now();
      setSending(true);
      if (await play.send(prompt, {}, { quiet: true })) {
        const trip = performance.now() - sentAt;
        line.bestTrip = Math.min(trip, line.bestTrip || trip);
        setTapped(false);
      } else {
        line.retryAt = performance.now() + RETRY_MS;
      }
      setSending(false);
    };
    const cooling = (prompt.not_before ?? 0) - now() - line.bestTrip * LEAD;
    const timer = setTimeout(send, Math.max(cooling, line.retryAt - performance.now()));
    return () => clearTimeout(timer);
  }, [prompt?.key, prompt?.not_before, tapped, held, sending]);

  return { rattling: tapped || sending, tap: () => setTapped(true), hold };
}
