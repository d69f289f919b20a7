import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import { find, WEB } from "./output.js";

const RULES = join(WEB, "../docs/rules");

const markdown = new Marked({
  renderer: {
    // The sheet that shows the page has the title, and the docs' other pages are not served.
    heading: ({ depth }) => (depth === 1 ? "" : false),
    link({ href, tokens }) {
      return href.startsWith("https://") ? false : this.parser.parseInline(tokens);
    },
  },
  hooks: {
    // A wide table scrolls by itself, so a keyboard must be able to reach it.
    postprocess: (html) => html.replaceAll("<table>", '<table tabindex="0">'),
  },
});

/** Each rules page as HTML, with its game and language. */
export function renderRules() {
  if (!existsSync(RULES)) return [];
  return find(RULES, /^(?:(?<language>[a-z]{2})\/)?(?<game>[a-z-]+)\.md$/).map(
    ({ language, game, file }) => ({
      language: language ?? "en",
      game,
      html: markdown.parse(readFileSync(file, "utf8")),
    }),
  );
}
