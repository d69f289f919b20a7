import { WalletCards } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ActionBar, Button, Sheet, t } from "../../kit";

interface DeskProps {
  /** My cards: beside the table on a laptop, behind a button on a phone. A watcher has none. */
  hand?: ComponentChildren;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** All that a player has under the PhaseBar, the ActionBar included. */
export function Desk({ hand, actions, children }: DeskProps) {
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
