import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { classes } from "../lib/classes";
import { t } from "../lib/i18n";
import { buzz } from "../lib/motion";
import { Countdown } from "./Countdown";
import { announce } from "./Notices";

interface PhaseBarProps {
  phase: string;
  /** Whose turn it is, as a short phrase. When it is mine, "Your turn" unless given. */
  turn?: string;
  /** One line on what to do now. */
  hint: string;
  /** In room time; none when untimed. */
  deadline?: number | null;
  /** Turns the bar yellow, buzzes and tells a screen reader. */
  mine?: boolean;
  /** Sits beside the countdown. */
  children?: ComponentChildren;
}

/** The top of every game screen: what phase, whose turn, how long, and what to do. */
export function PhaseBar({ phase, hint, deadline, mine, children, ...props }: PhaseBarProps) {
  const turn = props.turn ?? (mine ? t("kit.your_turn") : undefined);
  useEffect(() => {
    announce(turn ? t("kit.phase_turn", { phase, turn }) : phase);
  }, [phase, turn]);
  useEffect(() => {
    if (mine) announce(hint);
  }, [mine, hint]);
  useEffect(() => {
    if (!mine) return;
    buzz();
    document.title = t("kit.title_your_turn");
    return () => {
      document.title = t("app.name");
    };
  }, [mine]);

  return (
    <div class={classes("phase-bar", mine && "phase-bar-mine")}>
      <div class="phase-words">
        <div class="phase-title">
          <h1>{phase}</h1>
          {turn && <p class="phase-turn display">{turn}</p>}
        </div>
        <p class="phase-hint">{hint}</p>
      </div>
      {children}
      {deadline != null && <Countdown deadline={deadline} />}
    </div>
  );
}
