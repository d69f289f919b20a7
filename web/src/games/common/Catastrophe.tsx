import type { ComponentChildren } from "preact";
import { type CardText, Icon, t } from "../../kit";
import { Tags } from "./Cards";
import { useCamp } from "./camp";
import { deckIcon, deckName } from "./decks";
import { Scene } from "./Scene";

interface CatastropheProps {
  /** Leaves out the story. */
  brief?: boolean;
  children?: ComponentChildren;
}

/** The end of the world, over its scene. */
export function CatastrophePoster({ card, brief, children }: CatastropheProps & { card: CardText }) {
  const { text, detail, tags, motif } = card;
  return (
    <div class={brief ? "catastrophe catastrophe-brief" : "catastrophe"}>
      <div class="catastrophe-words">
        <p class="kicker">
          <Icon of={deckIcon("catastrophe")} /> {deckName("catastrophe")}
        </p>
        <h2>{text}</h2>
        {!brief && <p class="catastrophe-story">{detail}</p>}
        <Tags tags={tags} lead={t("common.tags.calls")} />
        {children}
      </div>
      <Scene motif={motif} />
    </div>
  );
}

export function Catastrophe({ id, ...props }: CatastropheProps & { id: string }) {
  return <CatastrophePoster card={useCamp().card(id)} {...props} />;
}
