"""A room in memory, as its members use it."""

from lastdoor.engine.prompts import Answers
from lastdoor.errors import TooMany
from lastdoor.packs import Pack
from lastdoor.rooms import frames, seating
from lastdoor.rooms.audience import Listener
from lastdoor.rooms.commands import cards, obey
from lastdoor.rooms.keeper import Keeper
from lastdoor.rooms.limits import Allowance
from lastdoor.rooms.names import hash_token, new_token, read_name
from lastdoor.rooms.record import Record
from lastdoor.rooms.services import Services
from lastdoor.rooms.situation import Draft, Situation
from lastdoor.rooms.views import Door, Frame, PackMode, Role, RoomPack, Said


class LiveRoom:
    def __init__(self, record: Record, services: Services) -> None:
        self.keeper = Keeper(record, services)
        self._services = services
        self._commands = Allowance(services.limits, "commands_per_minute")
        self._chat = Allowance(services.limits, "chat_per_minute")

    @property
    def situation(self) -> Situation:
        return self.keeper.situation

    async def door(self) -> Door:
        async with self.keeper.turn:
            await self.keeper.catch_up()
        return frames.door(self.situation)

    async def join(self, name: str, role: Role, claim: bool = False) -> str:
        """Admit a member, and return their token."""
        keeper, name, token = self.keeper, read_name(name), new_token()
        token_hash = hash_token(token)

        def admit(now: Situation) -> Draft:
            draft = Draft.of_room(now)
            seating.check_door(draft.room, self._services.limits.members_per_room)
            if claim:
                seating.admit_claimant(draft, name, token_hash)
            else:
                seating.admit(draft, name, role, token_hash)
            return draft

        async with keeper.turn:
            await keeper.rehearse(admit)
            keeper.presence.requested(token_hash, self._services.time.now())
            await keeper.share_presence()
            await keeper.change(admit)
            keeper.take_stock_soon()
        return token

    async def greet(self, token_hash: str) -> None:
        """Check a request's token, and count it as a sign of life."""
        keeper = self.keeper
        async with keeper.turn:
            await keeper.catch_up()
            now = keeper.situation
            now.room.bearer(token_hash)
            was_here = keeper.presence.back(token_hash, now.uptime)
            keeper.presence.requested(token_hash, now.uptime)
            await (keeper.share_presence() if was_here else keeper.take_stock())

    def frame(self, token_hash: str) -> Frame:
        now = self.situation
        return self.keeper.record.whole_frame(now, now.room.bearer(token_hash))

    def count_command(self, token_hash: str) -> None:
        self._commands.spend(token_hash, self._services.time.now())

    async def command(self, token_hash: str, command_id: str, key: str, answers: Answers) -> None:
        keeper = self.keeper
        self.count_command(token_hash)

        def carry_out(now: Situation) -> Draft | None:
            member = now.room.bearer(token_hash)
            if (member.id, command_id) in keeper.record.commands:
                return None
            draft = obey(now, member, key, answers)
            draft.member, draft.command = member.id, command_id
            if draft.chat and isinstance(draft.chat[0], Said):
                self._chat.spend(token_hash, now.uptime)
            return draft

        async with keeper.turn:
            await keeper.meet_deadline()
            await keeper.change(carry_out)

    async def add_pack(self, token_hash: str, pack: Pack, name: str, mode: PackMode) -> None:
        keeper = self.keeper
        entry = RoomPack(pack.hash, name, mode, len(pack.cards), pack.size)

        def add(now: Situation) -> Draft:
            draft = Draft.of_room(now)
            cards.add_pack(draft, draft.room.bearer(token_hash), entry)
            return draft

        async with keeper.turn:
            await keeper.rehearse(add)
            await self._services.shelf.put(pack)
            await keeper.change(add)

    async def connect(self, listener: Listener) -> None:
        """Send the listener a whole frame, and then every change until `disconnect`."""
        keeper, token_hash = self.keeper, listener.token_hash
        keeper.record.room.bearer(token_hash)
        if keeper.presence.sockets(token_hash) >= self._services.limits.sockets_per_member:
            message = "That is past this server’s limit sockets_per_member. Close another tab."
            raise TooMany("too_many", message, limit="sockets_per_member", seconds=1)
        keeper.presence.connected(token_hash)
        try:
            async with keeper.turn:
                keeper.audience.add(listener)
                await keeper.take_stock()
        except BaseException:
            self.disconnect(listener)
            raise

    def disconnect(self, listener: Listener) -> None:
        self.keeper.audience.discard(listener)
        self.keeper.presence.disconnected(listener.token_hash, self._services.time.now())
        self.keeper.take_stock_soon()
