import { Eye, Hand, WifiOff } from "lucide-preact";
import { Icon } from "../../components/Icon";
import { t } from "../../lib/i18n";
import { Command } from "./Command";
import { useRoom } from "./room";

/** What everyone should know before looking at the game: a lost connection, or a claim to a seat. */
export function Banners() {
  const room = useRoom();
  const { me, frame } = room;
  const trouble = room.connection.trouble.value;
  const watching = frame.status === "playing" && frame.me.seat === null && me?.claims === null;
  return (
    <div class="banners">
      {trouble && (
        <p class="banner banner-loud" role="alert">
          <Icon of={WifiOff} />
          <span>{t(trouble === "offline" ? "room.offline" : "end.blocked.next")}</span>
        </p>
      )}
      {room.view.members.map((claimant) => {
        const owner = room.member(claimant.claims);
        if (!owner) return null;
        const asker = claimant === me ? "me" : claimant.name === owner.name ? "namesake" : "other";
        return (
          <div key={claimant.id} class="banner banner-loud">
            <Icon of={Hand} />
            <span>{t("room.claim", { asker, name: claimant.name, owner: owner.name })}</span>
            <div class="row">
              <Command verb="approve" about={claimant.id} kind="primary" />
              <Command verb="deny" about={claimant.id} />
            </div>
          </div>
        );
      })}
      {watching && me.role !== "screen" && (
        <p class="banner">
          <Icon of={Eye} />
          <span>{t(me.role === "player" ? "room.waiting_for_seat" : "room.watching")}</span>
        </p>
      )}
    </div>
  );
}
