import { t } from "../../../kit";
import { RollCall } from "../../common/Ballots";
import { Catastrophe } from "../../common/Catastrophe";
import { useBunker } from "../match";

export function Briefing() {
  const { view, seats, name } = useBunker();
  return (
    <>
      <Catastrophe id={view.catastrophe} />
      <div class="bunker-orders paper">
        <div>
          <h2>{t("bunker.briefing.orders")}</h2>
          <p>{t(`bunker.goal.${view.mode}.${view.goal}`)}</p>
        </div>
        <RollCall all={[...seats.keys()]} done={view.ready} name={name} />
      </div>
    </>
  );
}
