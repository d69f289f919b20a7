/** Numbers from 0 up to 1 that are the same for the same seed: for art and music, never for a game. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function pick<Item>(items: readonly Item[], random = Math.random): Item | undefined {
  return items[Math.floor(random() * items.length)];
}
