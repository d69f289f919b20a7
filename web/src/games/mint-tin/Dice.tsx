import type { TeamView } from "../../generated/mint-tin";
import { classes, t } from "../../kit";
import { Pips } from "./art/Pips";

/** The turns about x and y that bring each face of the cube to the front. */
const FACING = [
  [0, 0],
  [0, -90],
  [-90, 0],
  [90, 0],
  [0, 90],
  [0, 180],
] as const;

/** Each roll adds a whole turn, so the cube tumbles even to the face that it already shows. */
function Cube({ face, turns }: { face: number; turns: number }) {
  const [x, y] = FACING[face - 1] ?? FACING[0];
  return (
    <span class="mint-die">
      <span
        class="mint-cube"
        style={{ transform: `rotateX(${x + turns * 360}deg) rotateY(${y + turns * 360}deg)` }}
      >
        {FACING.map(([x, y], index) => (
          <svg
            key={`${x}.${y}`}
            viewBox="-20 -20 40 40"
            class={classes(index + 1 === face && "mint-face-up")}
            style={{ transform: `rotateY(${-y}deg) rotateX(${-x}deg) translateZ(0.5em)` }}
            aria-hidden="true"
          >
            <Pips face={index + 1} />
          </svg>
        ))}
      </span>
    </span>
  );
}

/** A team's two dice. They rattle from the touch until the server has rolled them. */
export function Dice({ team, rattling }: { team: TeamView; rattling?: boolean }) {
  const [first, second] = team.dice ?? [5, 3];
  return (
    <span
      class={classes("mint-dice", rattling && "mint-rattling")}
      role="img"
      aria-label={team.dice ? t("mint-tin.dice", { first, second }) : t("mint-tin.dice_unrolled")}
    >
      <Cube face={first} turns={team.rolls} />
      <Cube face={second} turns={-team.rolls} />
    </span>
  );
}
