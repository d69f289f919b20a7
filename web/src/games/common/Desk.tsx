import { Check, WalletCards } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ActionBar, Button, classes, Icon, motionAllowed, Sheet, t } from "../../kit";

interface DeskProps {
  /** My cards: beside the table on a laptop, behind a button on a phone. A watcher has none. */
  hand?: ComponentChildren;
  /** Passing news. It is a row of the ActionBar, from under which all the table can be scrolled. */
  notice?: ComponentChildren;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** All that a player has under the PhaseBar, the ActionBar included. */
export function Desk({ hand, notice, actions, children }: DeskProps) {
  const [open, setOpen] = useState(false);
  const title = t("common.hand.title");
  return (
    <>
      <div class="desk">
        <div class="desk-main">{children}</div>
        {hand && (
          <aside class="desk-hand" aria-label={title}>
            <h2 class="label">{title}</h2>
            {hand}
          </aside>
        )}
      </div>
      <ActionBar>
        {notice}
        {hand ? (
          <Button class="desk-tool desk-hand-button" icon={WalletCards} onClick={() => setOpen(true)}>
            {title}
          </Button>
        ) : null}
        {actions}
      </ActionBar>
      {open && hand && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {hand}
        </Sheet>
      )}
    </>
  );
}

interface TopProps {
  /** In two columns, on a laptop. */
  split: boolean;
  /** A change in any of these scrolls back here. Otherwise someone reading the table is left alone. */
  calls: unknown[];
  children: ComponentChildren;
}

/** What is happening now, above the table. */
export function Top({ split, calls, children }: TopProps) {
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current?.scrollIntoView({ behavior: motionAllowed() ? "smooth" : "auto" });
  }, calls);
  return (
    <div class={classes("camp-top", split && "camp-top-split")} ref={top}>
      {children}
    </div>
  );
}

/** My cards in the briefing, on a phone. A laptop has them at the side already. */
export function Dealt({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="camp-dealt stack">
      <h2 class="label">{title}</h2>
      {children}
    </section>
  );
}

/** Stands in the ActionBar in place of a button, once there is nothing more to do. */
export function Settled({ children }: { children: string }) {
  return (
    <p class="camp-settled">
      <Icon of={Check} /> {children}
    </p>
  );
}
