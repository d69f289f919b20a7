import { Room, Server } from "@colyseus/core";
import { Encoder, StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { dealHand, SEATS } from "./showdown.js";

const [port, variant] = process.argv.slice(2);
const atOnce = variant === "at once";
Encoder.BUFFER_SIZE = 16 * 1024;

const Seat = schema({ score: "uint16", shown: ["string"], hand: { array: "string", view: true } });
const State = schema({ moves: "uint32", voting: "boolean", acted: ["uint8"], seats: [Seat] });

class Showdown extends Room {
  maxClients = SEATS;
  ballots = [];

  onCreate() {
    this.state = new State({ moves: 0, voting: false });
    for (let seat = 0; seat < SEATS; seat++) this.state.seats.push(new Seat({ score: 0 }));
    this.deal();
    if (atOnce) this.patchRate = null;
    this.onMessage("reveal", (client, card) => this.reveal(client.userData, card));
    this.onMessage("vote", (client, who) => this.vote(client.userData, who));
  }

  onJoin(client) {
    client.userData = this.clients.length - 1;
    client.view = new StateView();
    client.view.add(this.state.seats[client.userData]);
  }

  deal() {
    for (const seat of this.state.seats) {
      seat.shown.clear();
      seat.hand.push(...dealHand());
    }
  }

  reveal(seat, card) {
    const { voting, acted, seats } = this.state;
    if (voting || acted.includes(seat) || !seats[seat].hand[card]) return;
    seats[seat].shown.push(...seats[seat].hand.splice(card, 1));
    this.act(seat, () => {});
  }

  vote(seat, who) {
    const { voting, acted, seats } = this.state;
    if (!voting || acted.includes(seat) || !seats[who]) return;
    this.ballots.push(who);
    this.act(seat, () => {
      for (const chosen of this.ballots.splice(0)) seats[chosen].score += 1;
      if (seats[0].hand.length === 0) this.deal();
    });
  }

  act(seat, whenAllHave) {
    this.state.moves += 1;
    if (this.state.acted.length + 1 < SEATS) {
      this.state.acted.push(seat);
    } else {
      whenAllHave();
      this.state.acted.clear();
      this.state.voting = !this.state.voting;
    }
    if (atOnce) this.broadcastPatch();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("showdown", Showdown);
await server.listen(Number(port), "127.0.0.1");
