/** Ways to read a game's history. */

interface Typed {
  type: string;
}

/** The events since the last one that `begins` something. */
export function since<Event extends Typed>(events: Event[], begins: Event["type"]): Event[] {
  return events.slice(events.map(({ type }) => type).lastIndexOf(begins) + 1);
}

export function only<Event extends Typed, Type extends Event["type"]>(events: Event[], type: Type) {
  return events.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
}

/** The events of each round, up to the closing of the door. */
export function roundsOf<Event extends Typed>(events: Event[]): Event[][] {
  const rounds: Event[][] = [];
  for (const event of events) {
    if (event.type === "door_closed") break;
    if (event.type === "round") rounds.push([]);
    rounds[rounds.length - 1]?.push(event);
  }
  return rounds;
}
