import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Sheet, t } from "../../kit";
import { Who } from "../common/Who";
import { authorOf, keepDrafts, recallDrafts } from "./drafts";
import { type OnlinePlay, useOnline } from "./match";

const LONGEST = 2000;
const TYPING_MS = 400;
const RETRY_MS = 3000;

interface Notes {
  /** By seat, or `general`. Null until they have been fetched, so that none is typed over. */
  texts: Record<string, string> | null;
  status: "saved" | "saving" | "failed";
  set(about: string, text: string): void;
}

export const NotesContext = createContext<Notes | null>(null);

/** Saves as the player types, one request at a time, and keeps trying for as long as it fails. */
export function useNewNotes(play: OnlinePlay): Notes {
  const { notebook } = play;
  const author = authorOf(play);
  const [texts, setTexts] = useState<Notes["texts"]>(null);
  const [status, setStatus] = useState<Notes["status"]>("saved");
  const [unsaved] = useState(() => recallDrafts(author));
  const timer = useRef(0);
  const persist = (attempt: () => Promise<void>, delay: number) => {
    timer.current = setTimeout(async () => {
      try {
        await attempt();
        timer.current = 0;
        setStatus("saved");
      } catch {
        setStatus("failed");
        if (timer.current) persist(attempt, RETRY_MS);
      }
    }, delay);
  };
  const save = async () => {
    // A note that changes meanwhile is set again, and so comes round again.
    for (const [about, text] of unsaved) {
      await notebook.write(about, text);
      const latest = unsaved.get(about) ?? text;
      unsaved.delete(about);
      if (latest !== text) unsaved.set(about, latest);
      keepDrafts(author, unsaved);
    }
  };
  const load = async () => {
    const saved = await notebook.read();
    setTexts({ ...saved, ...Object.fromEntries(unsaved) });
    await save();
  };
  useEffect(() => {
    persist(load, 0);
    return () => {
      clearTimeout(timer.current);
      timer.current = 0;
    };
  }, []);

  const set = (about: string, text: string) => {
    setTexts((before) => ({ ...before, [about]: text }));
    unsaved.set(about, text);
    keepDrafts(author, unsaved);
    if (timer.current) return;
    setStatus("saving");
    persist(save, TYPING_MS);
  };
  return { texts, status, set };
}

function Status() {
  const status = useContext(NotesContext)?.status ?? "saved";
  return <p class="hint">{t(`bunker-online.notes.${status}`)}</p>;
}

function Page({ about, label, rows }: { about: string; label: string; rows: number }) {
  const notes = useContext(NotesContext);
  return (
    <textarea
      class="input online-note"
      aria-label={label}
      placeholder={label}
      rows={rows}
      maxLength={LONGEST}
      disabled={!notes?.texts}
      value={notes?.texts?.[about] ?? ""}
      onInput={(event) => notes?.set(about, event.currentTarget.value)}
    />
  );
}

/** My note on one player. */
export function Note({ who }: { who: number }) {
  const label = t("bunker-online.notes.on", { name: useOnline().name(who) });
  return (
    <div class="field">
      <Page about={String(who)} label={label} rows={3} />
      <Status />
    </div>
  );
}

export function NotesSheet({ onClose }: { onClose(): void }) {
  const { seats, seat } = useOnline();
  return (
    <Sheet title={t("bunker-online.notes.title")} onClose={onClose} footer={<Status />}>
      <div class="stack">
        <Page about="general" label={t("bunker-online.notes.general")} rows={4} />
        {seats.map(
          ({ name }, who) =>
            who !== seat && (
              <div key={who} class="field">
                <Who who={who} />
                <Page about={String(who)} label={t("bunker-online.notes.on", { name })} rows={2} />
              </div>
            ),
        )}
      </div>
    </Sheet>
  );
}
