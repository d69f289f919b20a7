/** The server names bots in Latin letters. Each reader sees those names in their own. */

import { hasMessage, t } from "../lib/i18n";

/** A bot keeps its Latin name if someone here already has the other. */
export function withBotsSpelt<T extends { name: string }>(all: T[], isBot: (one: T) => boolean): T[] {
  const taken = new Set(all.map(({ name }) => name.toLowerCase()));
  return all.map((one) => {
    const name = one.name.replace(/^\w+/, (word) => (hasMessage(`bot.${word}`) ? t(`bot.${word}`) : word));
    return isBot(one) && !taken.has(name.toLowerCase()) ? { ...one, name } : one;
  });
}
