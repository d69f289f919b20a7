import { Ban, KeyRound, Megaphone } from "lucide-preact";
import { Button, ConfirmButton, t } from "../../kit";
import { isAlone, Next } from "../common/Alone";
import { Settled } from "../common/Desk";
import type { Intent } from "./intent";
import { usePlay } from "./match";
import { PanelButton } from "./panel/HostPanel";

/** The one thing to do now. It stays the same button from one move to the next, and so keeps the focus. */
function MainAction({ intent: { reveal, vote } }: { intent: Intent }) {
  const play = usePlay();
  const { view, mine, seat, prompt, send, name } = play;
  const [revealing, voting, done] = [prompt("reveal"), prompt("vote"), prompt("done")];
  if (revealing) {
    const deck = mine?.cards[reveal?.chosen ?? -1]?.deck;
    return (
      <Button kind="primary" disabled={!deck} onClick={() => deck && send(revealing, { deck: [deck] })}>
        {deck ? t("bunker-online.do.reveal") : t("bunker-online.do.choose_card")}
      </Button>
    );
  }
  if (voting) {
    const who = vote?.chosen ?? null;
    if (who !== null && who === mine?.ballot) {
      return <Settled>{t("bunker-online.do.voted", { name: name(who) })}</Settled>;
    }
    return (
      <Button
        kind="danger"
        disabled={who === null}
        onClick={() => who !== null && send(voting, { who: [who] })}
      >
        {who === null ? t("bunker-online.do.choose_who") : t("bunker-online.do.vote", { name: name(who) })}
      </Button>
    );
  }
  if (done) {
    return (
      <Button kind="primary" onClick={() => send(done)}>
        {t(`bunker-online.do.done.${view.pending ? "pending" : view.phase.name}`)}
      </Button>
    );
  }
  const { speaker, due } = view.phase;
  const skip = play.command("skip");
  if (skip && isAlone(play) && speaker !== null && !view.pending) {
    return <Next spoken={due === 0 && view.remarks.some(({ who }) => who === speaker)} skip={skip} />;
  }
  const waiting = (view.pending ?? view.phase).awaited.length > 0;
  const playing = seat !== null && !view.characters[seat]?.expelled;
  return waiting && playing ? <Settled>{t("bunker-online.do.waiting")}</Settled> : null;
}

export function Actions({ intent }: { intent: Intent }) {
  const { view, mine, prompt, send } = usePlay();
  const [ability, cancel] = [prompt("ability"), prompt("cancel")];
  const [postpone, overrule] = [prompt("postpone"), prompt("overrule")];
  return (
    <>
      {!mine && <PanelButton />}
      {ability && !postpone && (
        <Button
          class="desk-tool"
          icon={KeyRound}
          onClick={() => intent.open({ sheet: "power", about: String(ability.about) })}
        >
          {t("bunker-online.power.open")}
        </Button>
      )}
      {(prompt("point") ?? prompt("suspect")) && !intent.reveal && (
        <Button class="desk-tool" icon={Megaphone} onClick={() => intent.open({ sheet: "point" })}>
          {t("common.point.open")}
        </Button>
      )}
      {cancel && (
        <ConfirmButton icon={Ban} onClick={() => send(cancel)}>
          {t("bunker-online.do.cancel")}
        </ConfirmButton>
      )}
      {postpone && <Button onClick={() => send(postpone)}>{t("bunker-online.do.postpone")}</Button>}
      {overrule && (
        <ConfirmButton
          confirm={t(`bunker-online.do.overrule.${view.verdict?.proposed}`)}
          onClick={() => send(overrule)}
        >
          {t("bunker-online.do.overrule")}
        </ConfirmButton>
      )}
      <MainAction intent={intent} />
    </>
  );
}
