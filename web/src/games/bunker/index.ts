import type { Event, Private, Public } from "../../generated/bunker";
import { defineGame } from "../../kit";
import { describe } from "./describe";
import { Recap } from "./Recap";
import { Screen } from "./Screen";
import { soundtrack } from "./soundtrack";
import { Table } from "./Table";

export const game = defineGame<Public, Private, Event>({ Table, Screen, Recap, describe, soundtrack });
