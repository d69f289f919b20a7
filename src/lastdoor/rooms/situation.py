"""A room at one moment, and a change to it in the making."""

from collections.abc import Mapping

from lastdoor.engine import Event, Millis
from lastdoor.engine.events import Told
from lastdoor.engine.game import AnyGame
from lastdoor.engine.match import Match
from lastdoor.rooms.presence import Presence
from lastdoor.rooms.snapshot import Member, Room
from lastdoor.rooms.views import ChatLine, Happening, Notice, Status

_VOIDED_REMEMBERED = 16


class Situation:
    """All that decides what each member sees and may do."""

    def __init__(
        self,
        room: Room,
        match: Match | None,
        games: Mapping[str, AnyGame],
        presence: Presence,
        uptime: Millis,
    ) -> None:
        self.room = room
        self.match = match
        self.games = games
        self.presence = presence
        self.uptime = uptime

    @property
    def game(self) -> AnyGame:
        return self.games[self.room.game]

    @property
    def now(self) -> Millis:
        """The time on the room's clock."""
        return self.room.clock.read(self.uptime)

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "over" if self.match.over else "playing"

    def reached(self, uptime: Millis | None) -> bool:
        return uptime is not None and uptime <= self.uptime

    def online(self, member: Member) -> bool:
        return member.role == "bot" or self.uptime < self.presence.latest(member.token_hash).until

    def away_for(self, member: Member) -> Millis:
        return max(0, self.uptime - self.presence.latest(member.token_hash).seen)


class Draft(Situation):
    """A situation on its own copy of the room, which is thrown away unless it is stored."""

    def __init__(self, base: Situation, room: Room) -> None:
        super().__init__(room, base.match, base.games, base.presence, base.uptime)
        self.told: list[Told[Event]] = []
        self.chat: list[ChatLine] = []
        self.member: int | None = None
        """Who makes the change, if anyone does."""
        self.command: str | None = None

    @property
    def playing(self) -> Match:
        """The match, for a command that is offered only while there is one."""
        assert self.match is not None
        return self.match

    def adopt(self, match: Match | None) -> None:
        self.match = match
        self.room.match = match.saved if match else None
        self.told += match.told if match else []

    def notice(self, what: Happening, member: Member) -> None:
        self.chat.append(Notice(what, member.name))

    def void_token(self, member: Member, why: str) -> None:
        if member.token_hash:
            remembered = [*self.room.voided.items(), (member.token_hash, why)]
            self.room.voided = dict(remembered[-_VOIDED_REMEMBERED:])
        member.token_hash = None
