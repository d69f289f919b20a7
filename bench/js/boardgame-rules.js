import { dealHand, SEATS } from "./showdown.js";

const each = (make) => Array.from({ length: SEATS }, make);

function act(G, seat, whenAllHave) {
  G.moves += 1;
  G.acted.push(seat);
  if (G.acted.length < SEATS) return;
  whenAllHave();
  G.acted = [];
  G.voting = !G.voting;
}

function reveal({ G, playerID }, card) {
  const seat = Number(playerID);
  if (G.voting || G.acted.includes(seat) || !G.hands[seat][card]) return "INVALID_MOVE";
  G.shown[seat].push(...G.hands[seat].splice(card, 1));
  act(G, seat, () => {});
}

function vote({ G, playerID }, who) {
  const seat = Number(playerID);
  if (!G.voting || G.acted.includes(seat) || !(who in G.scores)) return "INVALID_MOVE";
  G.ballots.push(who);
  act(G, seat, () => {
    for (const chosen of G.ballots.splice(0)) G.scores[chosen] += 1;
    if (G.hands[0].length === 0) Object.assign(G, { hands: each(dealHand), shown: each(() => []) });
  });
}

const onServer = (move) => ({ move, client: false, ignoreStaleStateID: true, redact: true });

export const showdown = (deltaState) => ({
  name: "showdown",
  deltaState,
  disableUndo: true,
  setup: () => ({
    moves: 0,
    voting: false,
    acted: [],
    ballots: [],
    hands: each(dealHand),
    shown: each(() => []),
    scores: each(() => 0),
  }),
  playerView: ({ G: { hands, ballots: _sealed, ...open }, playerID }) => ({
    ...open,
    hand: hands?.[playerID],
  }),
  turn: { activePlayers: { all: "play" } },
  moves: { reveal: onServer(reveal), vote: onServer(vote) },
});
