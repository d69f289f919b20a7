import type { ComponentChildren } from "preact";
import type { Public } from "../../generated/mint-tin";
import { t } from "../../kit";
import { Meep } from "./art/Meep";
import { Monster, type Mood } from "./art/Monster";
import { ClosedLid, SupplyBox, Tin } from "./art/Tin";
import { Ground, Sky } from "./art/Town";
import { boxPoint, type Layout, meepPoint, monsterPoint, placed } from "./layout";
import { monsterWon, SEATS, SHELTER_PLACES } from "./model";

function moodOf(view: Public): Mood {
  if (view.monster.attacking || monsterWon(view)) return "roaring";
  if (!view.monster.awake) return "asleep";
  return view.ending === "sealed" ? "sulking" : "prowling";
}

interface SceneProps {
  view: Public;
  layout: Layout;
  label: string;
  /** Drawn just behind the meeps and boxes. */
  children?: ComponentChildren;
}

/** The picture of the table. Pieces keep their order, so that each slides to its new place. */
export function Scene({ view, layout, label, children }: SceneProps) {
  const { width, height } = layout;
  const sealed = view.ending === "sealed";
  const inside = view.meeps.filter((place) => place === "inside").length;
  return (
    <svg class="mint-scene" viewBox={`${-width / 2} 0 ${width} ${height}`} role="img" aria-label={label}>
      <Sky />
      <Ground />
      <g class="mint-stride" style={placed(monsterPoint(view))}>
        <Monster mood={moodOf(view)} die={view.monster.die} />
      </g>
      <Tin sealed={sealed} label={t("mint-tin.shelter", { inside, places: SHELTER_PLACES })} />
      {children}
      {SEATS.filter((seat) => !(sealed && view.teams[seat]?.box_in)).map((seat) => (
        <g key={seat} class="mint-piece" style={placed(boxPoint(view, layout, seat))}>
          <SupplyBox />
        </g>
      ))}
      {view.meeps.map((place, meep) => (
        <g key={meep} class="mint-piece" style={placed(meepPoint(view, layout, meep))}>
          <Meep
            meep={meep}
            place={monsterWon(view) ? "gone" : place}
            bait={meep === view.monster.bait && !view.ending}
          />
        </g>
      ))}
      {view.winner !== null && <ClosedLid winner={view.winner} />}
    </svg>
  );
}
