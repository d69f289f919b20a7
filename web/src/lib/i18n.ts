import { batch, signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { assets, fetchAsset } from "./assets";
import { recall, remember } from "./storage";

export type Params = Record<string, string | number | boolean | null | undefined>;

export const language = signal("en");
const messages = signal<Record<string, string>>({});
const compiled = new Map<string, IntlMessageFormat>();

/** Words a message in the player's language. A missing one is an error in the console, never a key on screen. */
export function t(key: string, params?: Params): string {
  const message = messages.value[key];
  try {
    if (message === undefined) throw new Error("no such message");
    const format =
      compiled.get(key) ?? new IntlMessageFormat(message, language.value, undefined, { ignoreTag: true });
    compiled.set(key, format);
    return [format.format(params)].flat().join("");
  } catch (error) {
    console.error(`Cannot word "${key}"`, error);
    return "…";
  }
}

export function hasMessage(key: string): boolean {
  return key in messages.value;
}

/** The key under which a game words something: its own, the games' common one, or the shell's. */
export function gameKey(game: string, key: string): string {
  return [`${game}.${key}`, `common.${key}`].find(hasMessage) ?? key;
}

/** "Ann, Bo and Cy". */
export function list(items: string[]): string {
  return new Intl.ListFormat(language.value === "en" ? "en-GB" : language.value).format(items);
}

async function load(code: string): Promise<void> {
  const url = assets.languages[code]?.url;
  if (!url) return;
  const loaded = await (await fetchAsset(url)).json();
  compiled.clear();
  document.documentElement.lang = code;
  batch(() => {
    language.value = code;
    messages.value = loaded;
  });
}

export function chooseLanguage(code: string): Promise<void> {
  remember("language", code);
  return load(code);
}

export function loadPreferredLanguage(): Promise<void> {
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return load(wishes.find((code) => code && code in assets.languages) ?? "en");
}
