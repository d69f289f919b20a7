import assert from "node:assert/strict";
import { test } from "node:test";
import { lonePass } from "../src/games/nukular/useLonePass";

const pass = { verb: "done" };
const [person, bot] = [{ bot: false }, { bot: true }];
const helpless = { seat: 0, seats: [person, bot, bot], view: { moment: "window" }, prompts: [pass] };

test("the page passes for a player with no answer and only bots for rivals", () => {
  assert.equal(lonePass(helpless), pass);
});

test("it never passes with an answer in hand, before another person, or on a turn", () => {
  assert.equal(lonePass({ ...helpless, prompts: [{ verb: "play" }, pass] }), undefined);
  assert.equal(lonePass({ ...helpless, seats: [person, bot, person] }), undefined);
  assert.equal(lonePass({ ...helpless, view: { moment: "red_turn" } }), undefined);
});
