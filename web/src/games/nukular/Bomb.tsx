import { Eye } from "lucide-preact";
import type { BombView } from "../../generated/nukular";
import { classes, Icon, t, useMatch } from "../../kit";
import { type NukularPlay, targetOf } from "./model";
import { TargetFace } from "./Pictures";
import { Piece } from "./Piece";
import { deedName, wordAim } from "./words";

/** A bomb, with its target's face in the porthole for those who know it. */
export function Bomb({ bomb }: { bomb: BombView }) {
  const match = useMatch<NukularPlay>();
  const target = targetOf(bomb, match.mine);
  const label = t("nukular.bomb.label", {
    bomb: bomb.number,
    card: deedName(bomb.card),
    name: match.name(bomb.owner),
    aim: wordAim(bomb, target, match),
  });
  return (
    <Piece
      kind="bomb"
      value={bomb.number}
      label={label}
      class={classes(
        "nk-bomb",
        `nk-bomb-${bomb.card}`,
        target?.who === match.seat && "nk-bomb-at-me",
        match.view.outlook?.bomb === bomb.number && "nk-affected",
      )}
    >
      <span class="nk-shell">
        <svg viewBox="0 0 58 44" aria-hidden="true">
          <path class="nk-bomb-fins" d="M1 8h14l9 8v12l-9 8H1z" />
          <path
            class="nk-bomb-body"
            d="M15 17l8-10q2-2 5-2h12c10 0 17 7 17 17s-7 17-17 17H28q-3 0-5-2l-8-10z"
          />
          <path class="nk-bomb-shine" d="M29 10h11q7 0 11 6" />
          <path class="nk-bomb-rims" d="M1 8h13M1 36h13" />
        </svg>
        <span class="nk-bomb-number">{bomb.number}</span>
        <span class="nk-porthole" key={target?.who}>
          {target ? <TargetFace target={target} /> : <span class="nk-unknown">?</span>}
        </span>
        {target && !bomb.target && (
          <span class="nk-badge nk-secret">
            <Icon of={Eye} />
          </span>
        )}
      </span>
      {target && <bdi class="nk-bomb-name">{match.name(target.who)}</bdi>}
    </Piece>
  );
}
