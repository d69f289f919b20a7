/** The two ways in to the companion. Each loads the rest only when it is wanted. */

import { useEffect } from "preact/hooks";
import { assets } from "../lib/assets";
import { AwaitingGame, wearStyle } from "../shell/GameLoader";
import { useLoaded } from "../shell/loading";
import { speaker, switchSound } from "./speaker";

function Loaded({ television }: { television?: boolean }) {
  const { value: loaded } = useLoaded("accompanist", () => import("./Accompanist"));
  return loaded ? <loaded.Accompanist television={television} /> : null;
}

/** A room's music, effects and narration. A television has the captions even while it is silent. */
export function Companion({ television }: { television?: boolean }) {
  useEffect(() => () => switchSound(false), []);
  return television || speaker.value ? <Loaded television={television} /> : null;
}

/** `companion`: for a group with the cardboard game, and no room. */
export function CompanionPage() {
  const { value: loaded, refusal } = useLoaded("page", async () => {
    const [page] = await Promise.all([import("./page/Page"), wearStyle(assets.styles.companion)]);
    return page;
  });
  return loaded ? <loaded.Page /> : <AwaitingGame refusal={refusal} />;
}
