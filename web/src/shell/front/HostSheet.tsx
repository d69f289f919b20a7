import { Button } from "../../components/Button";
import { Sheet } from "../../components/Sheet";
import { t } from "../../lib/i18n";
import { remember } from "../../lib/storage";
import { api } from "../../net/api";
import { keepToken } from "../../net/tokens";
import type { GameInfo } from "../../wire";
import { NameField, Problem, useName } from "../fields";
import { GameChoice } from "../GameChoice";
import { useAttempt } from "../loading";
import { go } from "../route";

interface HostSheetProps {
  games: GameInfo[];
  game: string;
  onChoose: (game: string) => void;
  onClose: () => void;
}

export function HostSheet({ onClose, ...choice }: HostSheetProps) {
  const [name, setName] = useName();
  const { refusal, attempt } = useAttempt();
  const host = async () => {
    const pass = await api.host(name, choice.game);
    remember("name", name);
    keepToken("seat", pass);
    go("r", pass.room);
  };
  return (
    <Sheet title={t("front.host")} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(host);
        }}
      >
        <NameField name={name} onInput={setName} />
        <Problem refusal={refusal} />
        <GameChoice {...choice} />
        <Button kind="primary" submit>
          {t("front.open_room")}
        </Button>
      </form>
    </Sheet>
  );
}
