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
          <path class="nk-bomb-fins" d="M22 22 11 7H2l3 15-3 15h9z" />
          <path
            class="nk-bomb-body"
            d="M10 18C18 10 26 5 37 5c12 0 20 8 20 17s-8 17-20 17c-11 0-19-5-27-13z"
          />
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
