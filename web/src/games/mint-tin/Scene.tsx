import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Public } from "../../generated/mint-tin";
import { t } from "../../kit";
import { Meep } from "./art/Meep";
import { Monster, type Mood } from "./art/Monster";
import { ClosedLid, SupplyBox, Tin } from "./art/Tin";
import { Ground, Sky } from "./art/Town";
import { boxPoint, type Layout, meepPoint, monsterMouth, monsterPoint, type Point, placed } from "./layout";
import { monsterWon, SEATS, SHELTER_PLACES, sheltered } from "./model";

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
  const inside = sheltered(view);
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
      {[...view.meeps.keys()].map((meep) => (
        <MeepPiece key={meep} view={view} layout={layout} meep={meep} />
      ))}
      {view.winner !== null && <ClosedLid winner={view.winner} />}
    </svg>
  );
}

/** A meep in its place. One that is eaten flies from there into the jaws, and leaves its ghost. */
function MeepPiece({ view, layout, meep }: { view: Public; layout: Layout; meep: number }) {
  const bait = meep === view.monster.bait && !monsterWon(view);
  const place = view.meeps[meep] ?? "gone";
  const eaten = monsterWon(view) || (place === "gone" && !bait);
  const at = meepPoint(view, layout, meep);
  const lastAlive = useRef<Point | null>(null);
  if (!eaten) lastAlive.current = at;
  return (
    <>
      <g class="mint-piece" style={placed(at)}>
        <Meep meep={meep} place={eaten ? "gone" : bait ? "recon" : place} />
      </g>
      {eaten && lastAlive.current && (
        <g
          class="mint-morsel"
          style={{
            ...placed(monsterMouth(view)),
            "--from": placed(lastAlive.current).transform,
            "--meep": String(meep),
          }}
        >
          <Meep meep={meep} place="standing" />
        </g>
      )}
    </>
  );
}
