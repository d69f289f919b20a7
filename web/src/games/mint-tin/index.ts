import type { Event, Options, Private, Public } from "../../generated/mint-tin";
import { defineGame } from "../../kit";
import { soundtrack } from "./soundtrack";
import { Recap, Screen, Table } from "./Table";
import { describe } from "./words";

const solo = { reflexes: "easy" } satisfies Partial<Options>;

export const game = defineGame<Public, Private, Event>({ Table, Screen, Recap, describe, soundtrack, solo });
