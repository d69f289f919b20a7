import { readFileSync } from "node:fs";
import { join } from "node:path";
import { IntlMessageFormat } from "intl-messageformat";
import { find, WEB } from "./output.js";

/** Every area's messages, merged by language. A doubled key or a broken message fails the build. */
export function readLocales() {
  const locales = {};
  for (const { language, file } of find(join(WEB, "src"), /\/locales\/(?<language>[a-z]{2})\.json$/)) {
    locales[language] ??= {};
    for (const [key, message] of Object.entries(JSON.parse(readFileSync(file, "utf8")))) {
      if (key in locales[language]) throw new Error(`${file}: "${key}" is also defined in another file`);
      try {
        new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
      } catch (cause) {
        throw new Error(`${file}: "${key}" is not an ICU message`, { cause });
      }
      locales[language][key] = message;
    }
  }
  return locales;
}
