import { RadioTower } from "lucide-preact";
import { Icon } from "../components/Icon";
import { t } from "../lib/i18n";
import { address } from "../shell/route";

export function CompanionLink() {
  return (
    <div class="companion-link panel row">
      <div>
        <h2>{t("companion.link")}</h2>
        <p class="muted">{t("companion.link.hint")}</p>
      </div>
      <a class="button" href={address("companion")}>
        <Icon of={RadioTower} />
        {t("companion.link.open")}
      </a>
    </div>
  );
}
