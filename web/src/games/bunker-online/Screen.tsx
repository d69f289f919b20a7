import { t } from "../../kit";
import { CampContext } from "../common/camp";
import { CampWall } from "../common/Dossiers";
import { Fit } from "../common/Fit";
import { Crowd } from "../common/Who";
import { Badge } from "./Badge";
import { Bar } from "./Bar";
import { Moments } from "./Moments";
import { campOf, type OnlineMatch } from "./match";
import { Progress, Stakes } from "./Situation";
import { Stage, takesTheRoom } from "./Stage";

export function Screen(match: OnlineMatch) {
  const { view } = match;
  const camp = campOf(match);
  // The expelled show nothing more, so the wall keeps its room for those still in the running.
  const gone = camp.people.filter(({ out }) => out).map(({ who }) => who);
  return (
    <CampContext.Provider value={camp}>
      <Bar>{!takesTheRoom(view) && <Progress />}</Bar>
      {takesTheRoom(view) ? (
        <div class="online-screen">
          <Fit most={1.5}>
            <Stage />
          </Fit>
        </div>
      ) : (
        <div class="online-screen online-screen-split">
          <Fit most={1.35}>
            <Stage />
          </Fit>
          <Stakes />
          <div class="online-wall">
            <CampWall
              people={camp.people.filter(({ out }) => !out)}
              speaking={view.phase.speaker}
              badge={({ who }) => <Badge who={who} />}
            />
            {gone.length > 0 && (
              <div class="online-gone">
                <h2 class="kicker">{t("common.out.expelled")}</h2>
                <Crowd people={gone} />
              </div>
            )}
          </div>
        </div>
      )}
      <Moments />
    </CampContext.Provider>
  );
}
