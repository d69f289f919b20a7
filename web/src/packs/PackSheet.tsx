import { ArrowLeft } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../components/Button";
import { Choices } from "../components/Choices";
import { Sheet } from "../components/Sheet";
import { t } from "../lib/i18n";
import { Loading } from "../shell/Brand";
import { Problem } from "../shell/fields";
import { useAttempt } from "../shell/loading";
import { useRoom } from "../shell/room/room";
import type { GameInfo } from "../wire";
import { Findings } from "./Findings";
import { Preview } from "./Preview";
import { Sources } from "./Sources";
import { MODES, type Mode, type Outcome, type Source, sendPack } from "./uploads";

export const modeOptions = () => MODES.map((value) => ({ value, label: t(`packs.mode.${value}`) }));

/** Choose a source, see what was read, and only then take it. */
export function PackSheet({ game, onClose }: { game: GameInfo; onClose: () => void }) {
  const { pass } = useRoom().connection;
  const [read, setRead] = useState<Outcome & { source: Source }>();
  const [mode, setMode] = useState<Mode>("add");
  const { busy, refusal, attempt, reset } = useAttempt();

  const send = (source: Source, taken?: Mode) =>
    attempt(async () => {
      const outcome = await sendPack(pass, source, taken);
      if (taken && "preview" in outcome) onClose();
      else setRead({ source, ...outcome });
    });
  const back = () => {
    reset();
    setRead(undefined);
  };

  const footer = read && (
    <>
      <Button icon={ArrowLeft} disabled={busy} onClick={back}>
        {t("packs.back")}
      </Button>
      {"preview" in read && (
        <Button kind="primary" disabled={busy} onClick={() => send(read.source, mode)}>
          {t("packs.take", { cards: read.preview.cards })}
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={t("packs.add")} class="pack-sheet" footer={footer} onClose={onClose}>
      <div class="stack">
        <Problem refusal={refusal} />
        {busy && !read && <Loading />}
        {/* Hidden and not dropped, so that going back finds a pasted list as it was. */}
        <div hidden={busy || Boolean(read)}>
          <Sources game={game} onChoose={send} />
        </div>
        {read && "problems" in read && (
          <>
            <p class="problem" role="alert">
              {t("packs.refused", { name: read.source.name, count: read.problems.length })}
            </p>
            <Findings findings={read.problems} />
          </>
        )}
        {read && "preview" in read && (
          <>
            <p class="pack-name" role="alert">
              {t("packs.preview", { name: read.source.name, cards: read.preview.cards })}
            </p>
            <Choices<Mode>
              legend={t("packs.mode")}
              hint={t(`packs.mode.${mode}.hint`)}
              options={modeOptions()}
              chosen={[mode]}
              onChange={([chosen = mode]) => setMode(chosen)}
            />
            <Preview {...read.preview} />
          </>
        )}
      </div>
    </Sheet>
  );
}
