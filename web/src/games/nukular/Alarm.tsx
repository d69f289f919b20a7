import { useState } from "preact/hooks";
import { motionAllowed, t, useMatch, useNewEvents } from "../../kit";
import type { NukularMatch } from "./model";
import { Face } from "./Pictures";

/** A headline that sweeps across the table as war breaks out. Taps go through it. */
export function Alarm() {
  const { events, name } = useMatch<NukularMatch>();
  const [escalator, setEscalator] = useState<number>();
  useNewEvents(events, (fresh) => {
    const war = fresh.find((event) => event.type === "war");
    if (war && motionAllowed()) setEscalator(war.who);
  });
  if (escalator === undefined) return null;
  return (
    <div class="nk-alarm" aria-hidden="true" onAnimationEnd={() => setEscalator(undefined)}>
      <Face seat={escalator} />
      <p>
        <span class="display">{t("nukular.alarm")}</span>
        {t("nukular.alarm.who", { name: name(escalator) })}
      </p>
    </div>
  );
}
