/** The Packs section of docs/protocol.md. */

import type { PackPreview, Problem, RoomPack } from "../generated/protocol";
import { request } from "../net/api";
import { Refusal } from "../net/refusal";
import type { Admitted } from "../wire";

export type Mode = RoomPack["mode"];
export const MODES: Mode[] = ["add", "replace"];

const LARGEST_MB = 5;

/** A file, a pasted list with its deck, or the name of one of the server's packs. */
export interface Source {
  name: string;
  file?: Blob;
  query?: { deck: string } | { installed: string };
}

export type Outcome = { preview: PackPreview } | { problems: Problem[] };

/** Reads the source. With a mode, the room also takes it. */
export async function sendPack({ room, token }: Admitted, source: Source, mode?: Mode): Promise<Outcome> {
  const { name, file = new Blob() } = source;
  if (file.size > LARGEST_MB * 2 ** 20) {
    const place = { sheet: "", row: 0, column: "" };
    return { problems: [{ code: "file_too_large", place, details: { max: LARGEST_MB } }] };
  }
  const query = { name, ...source.query, ...(mode && { mode }) };
  try {
    return { preview: await request<PackPreview>(["rooms", room, "packs"], { token, file, query }) };
  } catch (error) {
    if (error instanceof Refusal && error.code === "bad_pack") return error.reply as Outcome;
    throw error;
  }
}

export const installedPacks = () => request<string[]>(["packs"]);
