import { Medal } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Avatar, classes, Icon, list, Stamp, t } from "../../../kit";
import { useCamp } from "../../common/camp";
import { Door } from "../../common/Door";
import { Fit } from "../../common/Fit";
import { Scene } from "../../common/Scene";
import { type Phase, useBunker } from "../match";
import { CARD_NAME, tellFates, tellStory } from "./story";

const PAGE_MS = 30_000;

interface EpilogueProps {
  phase: Phase<"over">;
}

function Prose({ text }: { text: string }) {
  return (
    <>{text.split(CARD_NAME).map((part, index) => (index % 2 ? <cite key={index}>{part}</cite> : part))}</>
  );
}

function Tale({ phase }: EpilogueProps) {
  const match = useBunker();
  const camp = useCamp();
  return (
    <article class="bunker-tale paper">
      <header>
        <Scene motif={camp.card(match.view.catastrophe).motif} />
        <Door />
        <h2>{t(`bunker.ending.${phase.ending}`)}</h2>
      </header>
      <div class="bunker-tale-text">
        {tellStory(match, phase, camp).map((paragraph, index) => (
          <p key={index} style={{ "--order": String(index) }}>
            <Prose text={paragraph} />
          </p>
        ))}
      </div>
    </article>
  );
}

/** A line for each character, the living first. */
function Fates({ phase }: EpilogueProps) {
  const match = useBunker();
  const { seat } = match;
  const camp = useCamp();
  const lines = tellFates(match, phase, camp);
  const fates = phase.fates
    .map((fate, who) => ({
      ...fate,
      who,
      cards: new Set(fate.deeds.map(({ card }) => camp.card(card).text)),
    }))
    .sort((one, other) => Number(other.end === "lived") - Number(one.end === "lived"));
  return (
    <ul class="bunker-fates" style={{ "--columns": String(fates.length > 9 ? 4 : fates.length > 6 ? 3 : 2) }}>
      {fates.map(({ who, end, won, cards }, index) => (
        <li
          key={who}
          class={classes(
            end !== "lived" && "bunker-fate-grim",
            camp.people[who]?.seat === seat && "bunker-fate-mine",
          )}
          style={{ "--order": String(index) }}
        >
          <h3>
            <Avatar seat={who} /> <bdi>{camp.name(who)}</bdi>{" "}
            <Stamp tone={won ? "safe" : end === "lived" ? "ink" : "red"}>
              {t("bunker.fate", { end, won })}
            </Stamp>
          </h3>
          <p>
            <Prose text={lines[who] ?? ""} />
          </p>
          {cards.size > 0 && (
            <p class="bunker-deeds">
              <Icon of={Medal} label={t("bunker.tale.deeds")} /> {list([...cards])}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

/** What became of them all. */
export function Epilogue({ phase }: EpilogueProps) {
  return (
    <div class="bunker-epilogue">
      <Tale phase={phase} />
      <Fates phase={phase} />
    </div>
  );
}

/** A television shows the tale and the fates in turn, as both at once would be too small to read. */
export function EpiloguePages({ phase }: EpilogueProps) {
  const [telling, setTelling] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setTelling(!telling), PAGE_MS);
    return () => clearTimeout(timer);
  }, [telling]);
  return <Fit most={1.8}>{telling ? <Tale phase={phase} /> : <Fates phase={phase} />}</Fit>;
}
