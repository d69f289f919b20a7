/** The game in words: for the log, the phase bar and anyone who cannot see the board. */

import type { Event, Public } from "../../generated/mint-tin";
import { type Line, t } from "../../kit";
import {
  canStillWin,
  type MintMatch,
  meepsAt,
  NEEDED_INSIDE,
  rivalOf,
  SEATS,
  SHELTER_PLACES,
  sheltered,
  supplied,
} from "./model";

export function describe(event: Event, match: MintMatch): Line | string | null {
  const name = "who" in event ? match.name(event.who) : undefined;
  const key = `mint-tin.event.${event.type}`;
  switch (event.type) {
    case "rolled":
      // In real time there are two a second, which would bury everything else.
      return match.view.turn === null ? null : t(key, { name, first: event.dice[0], second: event.dice[1] });
    case "acted":
      return t(`mint-tin.event.${event.action}`, { name });
    case "seven_lost":
      return { text: t(key, { name, lapsed: event.lapsed }), quiet: event.who !== match.seat };
    case "monster_woke":
      return { text: t(key), tone: "heading" };
    case "monster_neared":
      return t(key, { name, die: event.die });
    case "monster_attacked":
    case "sacrificed":
      return { text: t(key, { name }), tone: "red" };
    case "declined":
    case "monster_fed":
      return t(key, { name });
    case "ended":
      return { text: wordEnding(event.ending), tone: event.ending === "sealed" ? "safe" : "red" };
    case "game_over":
      return null;
  }
}

export function wordEnding(ending: NonNullable<Public["ending"]>): string {
  return t(`mint-tin.ending.${ending}`);
}

export function wordMonster({ monster, mode }: Public): string {
  if (!monster.awake) return t("mint-tin.monster.asleep");
  if (monster.bait !== null) return t("mint-tin.monster.baited");
  if (monster.die === 1) return t("mint-tin.monster.at_door");
  return t(mode === "cra-cra" ? "mint-tin.monster.any_double" : "mint-tin.monster.double", {
    die: monster.die,
  });
}

export function wordTable({ view, name }: MintMatch): string {
  const teams = SEATS.map((seat) =>
    t("mint-tin.table.team", {
      name: name(seat),
      inside: meepsAt(view, seat, "inside").length,
      standing: meepsAt(view, seat, "standing").length,
      down: meepsAt(view, seat, "down").length,
      scouts: meepsAt(view, seat, "recon", "recon_down").length,
      fallen: meepsAt(view, seat, "recon_down").length,
    }),
  );
  return [...teams, t("mint-tin.table.rest", { supplied: supplied(view), die: view.monster.die })].join(" ");
}

/** What a seat's next 7s are for. */
export function wordGoal(view: Public, seat: number): string {
  const missing = NEEDED_INSIDE - meepsAt(view, seat, "inside").length;
  if (view.teams[seat]?.rolls === 0) return t("mint-tin.goal.start", { seat });
  if (!canStillWin(view, seat)) return t("mint-tin.goal.lost");
  if (supplied(view) && missing <= 0) {
    return t(view.teams[seat]?.seven ? "mint-tin.goal.seal_now" : "mint-tin.goal.seal");
  }
  const scouts = meepsAt(view, seat, "recon", "recon_down").length;
  const placesWanted = scouts || Math.min(missing, 1);
  if (sheltered(view) + placesWanted > SHELTER_PLACES) return t("mint-tin.goal.toss");
  // A box fetched now would be the rival's to shut the lid on.
  const rivalReady = meepsAt(view, rivalOf(seat), "inside").length >= NEEDED_INSIDE;
  if (rivalReady && missing < NEEDED_INSIDE) return t("mint-tin.goal.stop");
  if (scouts > 0) return t("mint-tin.goal.haul");
  return missing > 0 ? t("mint-tin.goal.enter", { missing }) : t("mint-tin.goal.scout");
}
