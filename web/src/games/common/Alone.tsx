/** Playing with only bots for company. */

import { Button, type Match, t } from "../../kit";

export function isAlone({ seats, seat }: Match): boolean {
  return seat !== null && seats.every(({ bot }, other) => bot || other === seat);
}

/** Moves on from a bot that has had its say, and waits only for it to be read. */
export function Next({ spoken, skip }: { spoken: boolean; skip(): void }) {
  return (
    <Button class="desk-next" disabled={!spoken} onClick={skip}>
      {t("common.next")}
    </Button>
  );
}
