import type { ComponentChildren } from "preact";
import { Avatar, Stamp } from "../../kit";
import { HeldCard } from "./Cards";
import { type CardView, useCamp } from "./camp";

interface SpotlightProps {
  who: number;
  /** A few words over the name. */
  kicker: string;
  /** Slams a red stamp beside the portrait. */
  stamp?: string;
  /** Turn over, one after another. */
  cards?: CardView[];
  children?: ComponentChildren;
}

/** The character whom everyone is looking at. */
export function Spotlight({ who, kicker, stamp, cards = [], children }: SpotlightProps) {
  const camp = useCamp();
  return (
    <div class="spotlight" key={who}>
      <div class="spotlight-head">
        <Avatar seat={who} />
        <div class="spotlight-name">
          <p class="kicker">{kicker}</p>
          <h2>
            <bdi>{camp.name(who)}</bdi>
          </h2>
        </div>
        {stamp && (
          <Stamp tone="red" slam>
            {stamp}
          </Stamp>
        )}
      </div>
      <div class={cards.length > 2 ? "spotlight-cards spotlight-many" : "spotlight-cards"}>
        {cards.map((card, index) => (
          <HeldCard key={`${index}:${card.up}`} card={card} turning={card.up} />
        ))}
      </div>
      {children}
    </div>
  );
}
