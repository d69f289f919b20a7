import type { Event, Public } from "../../generated/bunker";
import type { Effect, Soundtrack } from "../../kit";
import { campCues, moodOf, openingOf } from "../common/soundtrack";
import { describe } from "./describe";

export const soundtrack: Soundtrack<Public, Event> = {
  mood: ({ view, card }) => moodOf(card(view.catastrophe)),
  opening: ({ view, card }) => (view.phase.name === "briefing" ? openingOf(card(view.catastrophe)) : []),
  cues(event, match) {
    const told = (effect: Effect, ...more: string[]) => {
      const line = describe(event, match) ?? "";
      return [{ effect, say: [typeof line === "string" ? line : line.text, ...more] }];
    };
    switch (event.type) {
      case "explored":
        return [{ effect: "card" }];
      case "ballot":
      case "thumbs":
        return [{ effect: "ballot" }];
      case "tied":
      case "lot":
        return [{ effect: "drumroll" }];
      case "special":
      case "ward_lost":
        return [{ effect: "trick" }];
      case "door_closed":
        return told("door");
      case "faced":
        return told("danger", match.card(event.danger).detail);
      case "threat":
      case "catastrophe":
        return told(event.overcome ? "relief" : "drumroll");
      case "died":
      case "group_lost":
        return told("knell");
      case "pair":
        return told(event.passed ? "relief" : "knell");
      default:
        return campCues(event);
    }
  },
};
