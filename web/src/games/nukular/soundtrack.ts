import type { Event, Public } from "../../generated/nukular";
import type { Effect, Soundtrack } from "../../kit";
import { FALL_MS } from "./BigBang";

const EFFECTS: Partial<Record<Event["type"], Effect>> = {
  round: "round",
  played: "card",
  cancelled: "stamp",
  stole: "trick",
  programmed: "ballot",
  tension: "danger",
  war: "klaxon",
  big_bang: "drumroll",
};

export const soundtrack: Soundtrack<Public, Event> = {
  mood: ({ events }) => (events.some(({ type }) => type === "big_bang") ? "fire" : "march"),
  cues(event) {
    if (event.type !== "struck") return [{ effect: EFFECTS[event.type] }];
    return [
      { effect: "whistle" },
      { effect: event.outcome === "bunker" ? "stomp" : "blast", after: FALL_MS },
    ];
  },
};
