import { classes, SeatName, t } from "../../kit";
import { Dice } from "./Dice";
import { type MintMatch, meepsAt } from "./model";

/** Someone else's dice, and how near they are to winning. */
export function Tray({ match: { view }, seat }: { match: MintMatch; seat: number }) {
  const team = view.teams[seat];
  if (!team) return null;
  const inside = meepsAt(view, seat, "inside").length;
  return (
    <div class={classes("mint-tray", `mint-team-${seat}`, team.seven && "mint-tray-seven")}>
      <Dice team={team} />
      <span class="mint-score display">
        {team.seven ? t("mint-tin.phase.seven") : t("mint-tin.score", { inside })}
      </span>
      <SeatName seat={seat} avatar={false} />
    </div>
  );
}
