import { t } from "../../kit";

const STEPS = ["roll", "enter", "seal"];

/** The whole game in three lines, hung in the sky until a player's first roll: a race leaves no time to read later. */
export function Primer() {
  return (
    <section class="mint-primer paper">
      <h2>{t("mint-tin.primer.title")}</h2>
      <ol>
        {STEPS.map((step) => (
          <li key={step}>{t(`mint-tin.primer.${step}`)}</li>
        ))}
      </ol>
    </section>
  );
}
