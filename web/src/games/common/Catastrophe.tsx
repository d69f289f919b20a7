import type { ComponentChildren } from "preact";
import { Icon, t } from "../../kit";
import { Tags } from "./Cards";
import { useCamp } from "./camp";
import { deckIcon, deckName } from "./decks";
import { Scene } from "./Scene";

interface CatastropheProps {
  id: string;
  /** Leaves out the story. */
  brief?: boolean;
  children?: ComponentChildren;
}

/** The end of the world, over its scene. */
export function Catastrophe({ id, brief, children }: CatastropheProps) {
  const { text, detail, tags, motif } = useCamp().card(id);
  return (
    <div class={brief ? "catastrophe catastrophe-brief" : "catastrophe"}>
      <Scene motif={motif} />
      <div class="catastrophe-words">
        <p class="kicker">
          <Icon of={deckIcon("catastrophe")} /> {deckName("catastrophe")}
        </p>
        <h2>{text}</h2>
        {!brief && <p class="catastrophe-story">{detail}</p>}
        <Tags tags={tags} lead={t("common.tags.calls")} />
        {children}
      </div>
    </div>
  );
}
