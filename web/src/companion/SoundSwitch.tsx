import { Volume2, VolumeX } from "lucide-preact";
import { Button } from "../components/Button";
import { t } from "../lib/i18n";
import { speaker, switchSound } from "./speaker";

/** Takes on the sound, or mutes it. In a `bar` it is quiet, and wordless where space is short. */
export function SoundSwitch({ bar }: { bar?: boolean }) {
  const on = speaker.value !== null;
  return (
    <Button
      kind={bar ? "quiet" : "plain"}
      class={bar ? "sound-switch" : undefined}
      icon={on ? Volume2 : VolumeX}
      label={t("companion.sound", { on })}
      onClick={() => switchSound(!on)}
    >
      <span>{t("companion.sound", { on })}</span>
    </Button>
  );
}
