import { PhaseBar, t, useMatch } from "../../kit";
import type { NukularMatch } from "./model";

/** `task` is what the viewer is asked to do, if anything. */
export function Heading({ task }: { task?: string }) {
  const { view, wait, name, over } = useMatch<NukularMatch>();
  const { moment } = view;
  if (over) {
    const survivors = view.despots.filter((despot) => despot.alive).length;
    return <PhaseBar phase={t("nukular.phase.over")} hint={t("nukular.survivors", { count: survivors })} />;
  }
  const phase = t(`nukular.phase.${view.phase}`);
  if (moment === "impact") {
    // With no clock, the table waits for the bomb’s owner.
    const untimed = wait?.until === null;
    return (
      <PhaseBar
        phase={phase}
        turn={untimed && !task ? name(view.active) : undefined}
        hint={t("nukular.doing.impact", { count: view.bombs.length })}
        mine={untimed && !!task}
      />
    );
  }
  const actor = name(moment === "window" ? view.active : (view.waiting[0] ?? view.active));
  const mine = moment === "window" ? t("nukular.turn.answer") : undefined;
  return (
    <PhaseBar
      phase={phase}
      turn={task ? mine : actor}
      hint={task ?? t(`nukular.doing.${moment}`, { name: actor, count: view.waiting.length })}
      deadline={wait?.until}
      mine={!!task}
    />
  );
}
