import { classes } from "../lib/classes";
import { useSecondsUntil } from "../lib/clock";
import { t } from "../lib/i18n";

export const URGENT_SECONDS = 5;

/** Minutes and seconds until a moment of room time. */
export function Countdown({ deadline }: { deadline: number }) {
  const seconds = useSecondsUntil(deadline);
  return (
    <span
      class={classes("countdown", seconds > 0 && seconds <= URGENT_SECONDS && "countdown-urgent")}
      role="timer"
      aria-label={t("kit.seconds_left", { seconds })}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
