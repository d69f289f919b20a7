// What the peers' versions of examples/showdown.py share.

export const SEATS = 8;
export const HAND = 7;

export function dealHand() {
  return Array.from({ length: HAND }, () => {
    const number = String(Math.floor(Math.random() * 1e6)).padStart(6, "0");
    return `Secret no. ${number}, written out at the length of a real card`;
  });
}

/** Who moves, and how, when so many moves have been made. */
export function turnAfter(moves) {
  const seat = moves % SEATS;
  const revealing = Math.floor(moves / SEATS) % 2 === 0;
  return revealing ? { seat, verb: "reveal", value: 0 } : { seat, verb: "vote", value: (seat + 1) % SEATS };
}
