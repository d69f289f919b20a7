import { Star } from "lucide-preact";
import type { Target } from "../../generated/nukular";
import { classes, Icon, seatColour, useMatch } from "../../kit";
import { colourOf, type Deed, type NukularMatch, type Persona, personas } from "./model";

/** A state portrait, on its seat's colour once someone has chosen it. */
export function Portrait({ persona, seat, dead }: { persona: Persona; seat?: number; dead?: boolean }) {
  return (
    <span
      class={classes("nk-portrait", `nk-art-${persona}`, dead && "nk-dead")}
      style={{ backgroundColor: seat === undefined ? undefined : seatColour(seat) }}
    />
  );
}

export function Face({ seat, dead }: { seat: number; dead?: boolean }) {
  const persona = useMatch<NukularMatch>().view.despots[seat]?.persona;
  return persona ? <Portrait persona={persona} seat={seat} dead={dead} /> : null;
}

export function TargetFace({ target }: { target: Target }) {
  return (
    <>
      <Face seat={target.who} />
      {target.bonus !== "none" && (
        <span class="nk-badge nk-bonus">
          <Icon of={Star} />
        </span>
      )}
    </>
  );
}

/** A card's picture. An ability's is the despot who has it. */
export function Picture({ deed }: { deed: Deed }) {
  const { view } = useMatch<NukularMatch>();
  const persona = personas(view).find((persona) => view.abilities[persona] === deed);
  return <span class={`nk-picture nk-${colourOf(deed)} nk-art-${persona ?? deed}`} />;
}
