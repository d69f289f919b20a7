import { render } from "preact";
import { loadPreferredLanguage, t } from "./lib/i18n";

loadPreferredLanguage().then(() => render(<h1>{t("app.name")}</h1>, document.body));
