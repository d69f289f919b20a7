import { Languages, ShipWheel } from "lucide-preact";
import { Icon } from "../components/Icon";
import { assets } from "../lib/assets";
import { chooseLanguage, language, t } from "../lib/i18n";
import { address } from "./route";

export function Wheel() {
  return (
    <span class="wheel">
      <Icon of={ShipWheel} />
    </span>
  );
}

export function HomeLink() {
  return (
    <a class="brand display" href={address("")}>
      <Wheel />
      {t("app.name")}
    </a>
  );
}

export function LanguagePicker() {
  const languages = Object.entries(assets.languages);
  if (languages.length < 2) return null;
  return (
    <label class="language">
      <Icon of={Languages} label={t("app.language")} />
      <select
        class="input"
        value={language.value}
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        {languages.map(([code, { name }]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Loading() {
  return (
    <div class="loading" role="status">
      <Wheel />
      <span class="label">{t("app.loading")}</span>
    </div>
  );
}
