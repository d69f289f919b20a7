import type { Event, Private, Public } from "../../generated/mint-tin";
import { defineGame } from "../../kit";
import { soundtrack } from "./soundtrack";
import { Recap, Screen, Table } from "./Table";
import { describe } from "./words";

export const game = defineGame<Public, Private, Event>({ Table, Screen, Recap, describe, soundtrack });
