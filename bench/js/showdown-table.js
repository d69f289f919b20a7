import assert from "node:assert/strict";
import { HAND, SEATS, turnAfter } from "./showdown.js";
import { Table } from "./table.js";

/** Plays the same moves on any of the servers. A player has `view()` and `send(verb, value)`. */
export class ShowdownTable extends Table {
  players = [];
  moves = 0;

  async sit(player) {
    this.players.push(player);
    await this.until(() => player.view()?.moves === 0);
  }

  /** Resolves once every client holds the move. */
  async move() {
    const { seat, verb, value } = turnAfter(this.moves++);
    this.players[seat].send(verb, value);
    await this.until(() => this.players.every((player) => player.view().moves === this.moves));
    return true;
  }

  /** Every client's view against what the moves made must have led to. */
  verify() {
    const rounds = Math.floor(this.moves / (2 * SEATS));
    const reveals = this.players.map((_, seat) => (rounds % HAND) + Number(this.moves % (2 * SEATS) > seat));
    this.players.forEach((player, seat) => {
      const { hand, shown, scores } = player.view();
      assert.deepEqual(shown, this.players[0].view().shown);
      assert.deepEqual(
        shown.map((cards) => cards.length),
        reveals,
      );
      assert.deepEqual(scores, Array(SEATS).fill(rounds));
      assert.equal(hand.length, HAND - reveals[seat]);
    });
  }
}
