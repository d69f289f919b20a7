import { GAMES } from "../games/registry";
import { api } from "../net/api";
import type { GameInfo } from "../wire";
import { useLoaded } from "./loading";

let known: GameInfo[] | undefined;

/** The games that both the server and this client have. */
export function useCatalogue() {
  const { refusal } = useLoaded("games", async () => {
    known ??= (await api.games()).filter(({ id }) => id in GAMES);
  });
  return { games: known, refusal };
}
