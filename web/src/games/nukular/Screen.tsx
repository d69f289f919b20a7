import { classes, t } from "../../kit";
import { Aftermath } from "./Aftermath";
import { Alarm } from "./Alarm";
import { BigBang } from "./BigBang";
import { Board } from "./Board";
import { Briefing } from "./Briefing";
import { Gallery } from "./Choosing";
import { Heading } from "./Heading";
import type { NukularMatch } from "./model";

export function Screen(match: NukularMatch) {
  return (
    <>
      <Heading />
      <div class="nk-screen">
        <Scene {...match} />
      </div>
    </>
  );
}

function Scene({ view, over }: NukularMatch) {
  if (over) return <Aftermath />;
  if (view.phase === "choosing")
    return (
      <>
        <p class="nk-goal">{t("nukular.goal")}</p>
        <Gallery />
      </>
    );
  if (view.phase === "big_bang") return <BigBang />;
  return (
    <div class={classes("nk-table", view.phase !== "cold_war" && "nk-at-war")}>
      <Board />
      <Briefing lines={7} />
      <Alarm />
    </div>
  );
}
