import { Avatar, classes, Stamp, t } from "../../../kit";
import { useCamp } from "../../common/camp";
import { Door } from "../../common/Door";
import { Scene } from "../../common/Scene";
import { type Phase, useBunker } from "../match";
import { CARD_NAME, tellFates, tellStory } from "./story";

function Prose({ text }: { text: string }) {
  return (
    <>{text.split(CARD_NAME).map((part, index) => (index % 2 ? <cite key={index}>{part}</cite> : part))}</>
  );
}

/** What became of them all. */
export function Epilogue({ phase }: { phase: Phase<"over"> }) {
  const match = useBunker();
  const camp = useCamp();
  const lines = tellFates(phase, camp);
  const fates = phase.fates
    .map((fate, who) => ({ ...fate, who }))
    .sort((one, other) => Number(other.end === "lived") - Number(one.end === "lived"));
  return (
    <div class={classes("bunker-epilogue", fates.length > 8 && "bunker-epilogue-crowded")}>
      <article class="bunker-tale paper">
        <header>
          <Scene motif={camp.card(match.view.catastrophe).motif} />
          <Door />
          <h2>{t(`bunker.ending.${phase.ending}`)}</h2>
        </header>
        {tellStory(match, phase, camp).map((paragraph, index) => (
          <p key={index} style={{ animationDelay: `${index * 700}ms` }}>
            <Prose text={paragraph} />
          </p>
        ))}
      </article>
      <ul class="bunker-fates">
        {fates.map(({ who, end, won }, index) => (
          <li
            key={who}
            class={classes(end !== "lived" && "bunker-fate-grim")}
            style={{ animationDelay: `${index * 150}ms` }}
          >
            <Avatar seat={who} />
            <div>
              <h3>
                <bdi>{camp.name(who)}</bdi>{" "}
                <Stamp tone={won ? "safe" : end === "lived" ? "ink" : "red"}>
                  {t("bunker.fate", { end, won })}
                </Stamp>
              </h3>
              <p>
                <Prose text={lines[who] ?? ""} />
              </p>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
