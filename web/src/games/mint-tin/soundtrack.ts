import type { Event, Public } from "../../generated/mint-tin";
import type { Effect, Soundtrack } from "../../kit";

const EFFECTS: Partial<Record<Event["type"], Effect>> = {
  rolled: "dice",
  monster_woke: "roar",
  monster_neared: "stomp",
  monster_attacked: "roar",
  sacrificed: "knell",
  monster_fed: "thump",
};

function effectOf(event: Event): Effect | undefined {
  if (event.type === "acted") return ["knock", "toss", "trip"].includes(event.action) ? "thump" : "step";
  if (event.type === "ended") return event.ending === "sealed" ? "door" : "blast";
  return EFFECTS[event.type];
}

export const soundtrack: Soundtrack<Public, Event> = {
  mood: ({ over }) => (over ? "foyer" : "chase"),
  cues: (event) => [{ effect: effectOf(event) }],
};
