import { Link } from "lucide-preact";
import { Button } from "../components/Button";
import { toast } from "../components/Notices";
import { copy } from "../lib/clipboard";
import { t } from "../lib/i18n";
import { api } from "../net/api";
import { useLoaded } from "./loading";

const THIS_MACHINE = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Where other devices reach the server, which on its own machine is not where this page did. */
export function usePublicAddress(): string {
  const { value } = useLoaded("server", async () =>
    THIS_MACHINE.test(location.hostname) ? (await api.server()).url : null,
  );
  return (value ?? document.baseURI).replace(/\/$/, "");
}

export function CopyLink({ link }: { link: string }) {
  return (
    <Button
      class="button-ink"
      icon={Link}
      onClick={() => toast(t(copy(link) ? "invite.copied" : "invite.not_copied"))}
    >
      {t("invite.copy")}
    </Button>
  );
}
