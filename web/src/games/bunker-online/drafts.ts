/** Notes that the server does not have yet, kept in the browser so that a reload cannot lose them. */

import { forget, recall, remember } from "../../kit";
import type { OnlineMatch } from "./match";

const KEY = "bunker-online:drafts";

/** No two games have the same bunker, so this keeps one game's drafts out of the next. */
export function authorOf({ seat, view: { shelter } }: OnlineMatch): string {
  return [seat, shelter.origin, shelter.location, shelter.quarters, shelter.size].join();
}

export function recallDrafts(author: string): Map<string, string> {
  const kept = JSON.parse(recall(KEY) ?? "null");
  return new Map(kept?.author === author ? kept.drafts : []);
}

export function keepDrafts(author: string, drafts: Map<string, string>): void {
  if (drafts.size > 0) remember(KEY, JSON.stringify({ author, drafts: [...drafts] }));
  else forget(KEY);
}
