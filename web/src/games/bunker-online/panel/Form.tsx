import { useState } from "preact/hooks";
import { type Answers, Choices, hasMessage, type Prompt, PromptForm, t, type Value } from "../../../kit";
import { offered } from "../../common/camp";
import { deckName } from "../../common/decks";
import { wordCard } from "../../common/words";
import { campOf, type OnlineMatch, usePlay } from "../match";

const ALL = "all";

export function optionLabel(value: Value, field: string, _: Prompt, match: OnlineMatch): string | undefined {
  if (value === ALL) return t(`bunker-online.panel.all.${field}`);
  if (field !== "card" || !Array.isArray(value)) return undefined;
  const [who = 0, slot = 0] = value.map(Number);
  const camp = campOf(match);
  const card = camp.people[who]?.cards[slot];
  const words = card && (camp.face(card)?.text ?? wordCard(card, camp));
  return t("bunker-online.panel.card", { name: camp.name(who), card: words ?? "" });
}

/** Where any number of options may be ticked, the host picks one or "all", which is quicker on a phone. */
function oneOrAll(prompt: Prompt): Prompt {
  const fields = prompt.fields.map((field) =>
    field.kind === "pick" && field.max > field.min
      ? { ...field, max: 1, options: [{ value: ALL }, ...field.options] }
      : field,
  );
  return { ...prompt, fields };
}

/** One action of the panel. Where it comes once for each deck, the deck is chosen first. */
export function Form({ verb, confirm, onDone }: { verb: string; confirm: boolean; onDone(): void }) {
  const play = usePlay();
  const [deck, setDeck] = useState<string | null>(null);
  const prompts = play.prompts.filter((offer) => offer.verb === verb);
  const prompt = prompts.find(({ about }) => about === deck) ?? prompts[0];
  if (!prompt) return null;
  const submit = async (answers: Answers) => {
    const whole = Object.entries(answers).map(([name, answer]) => [
      name,
      Array.isArray(answer) && answer[0] === ALL ? offered(prompt, name) : answer,
    ]);
    const sent = await play.send(prompt, Object.fromEntries(whole));
    if (sent) onDone();
    return sent;
  };
  const hint = `bunker-online.verb.${verb}.hint`;
  return (
    <div class="online-form stack">
      {hasMessage(hint) && <p class="muted">{t(hint)}</p>}
      {prompt.about !== null && (
        <Choices
          legend={t("bunker-online.field.deck")}
          options={prompts.map(({ about }) => ({ value: String(about), label: deckName(String(about)) }))}
          chosen={[String(prompt.about)]}
          onChange={([chosen]) => setDeck(chosen ?? null)}
        />
      )}
      <PromptForm key={prompt.key} prompt={oneOrAll(prompt)} confirm={confirm} onSubmit={submit} />
    </div>
  );
}
