"""A room at one moment, and a change to it in the making."""

from collections.abc import Mapping
from typing import Any

from lastdoor.engine import Event, Millis, Setup
from lastdoor.engine.events import Told
from lastdoor.engine.game import AnyGame
from lastdoor.engine.match import Match
from lastdoor.engine.options import read_options
from lastdoor.errors import Refusal
from lastdoor.packs import Pack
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
        next_pack: Pack,
        games: Mapping[str, AnyGame],
        presence: Presence,
        uptime: Millis,
    ) -> None:
        self.room = room
        self.match = match
        self.next_pack = next_pack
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
    def playing(self) -> Match:
        """The match, for what is done only while there is one."""
        assert self.match is not None
        return self.match

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "over" if self.match.over else "playing"

    @property
    def setup(self) -> Setup[Any]:
        """What the next match would start from, once it has enough players."""
        room, game = self.room, self.game
        players = max(len(room.seats), game.players[0])
        options = read_options(game, room.options)
        return Setup(players, options, self.next_pack, room.seen.get(game.id, ()))

    @property
    def obstacle(self) -> Refusal | None:
        """Why the table in the lobby cannot start, as with a deck too small for it."""
        try:
            if self.match is None:
                self.game.check_setup(self.setup)
        except Refusal as refusal:
            return refusal
        return None

    def reached(self, uptime: Millis | None) -> bool:
        return uptime is not None and uptime <= self.uptime

    def online(self, member: Member) -> bool:
        return member.role == "bot" or self.uptime < self.presence.latest(member.token_hash).until

    def away_for(self, member: Member) -> Millis:
        return max(0, self.uptime - self.presence.latest(member.token_hash).seen)


class Draft(Situation):
    """A changed situation, which is thrown away unless it is stored."""

    def __init__(self, base: Situation, room: Room) -> None:
        super().__init__(room, base.match, base.next_pack, base.games, base.presence, base.uptime)
        self.told: list[Told[Event]] = []
        self.chat: list[ChatLine] = []
        self.member: int | None = None
        """Who makes the change, if anyone does."""
        self.command: str | None = None

    @classmethod
    def of_room(cls, base: Situation) -> "Draft":
        """One in which anything may be changed."""
        return cls(base, base.room.copy())

    @classmethod
    def of_move(cls, base: Situation, match: Match) -> "Draft":
        """One that changes the match alone, and so shares the room, unless the match has ended."""
        draft = cls.of_room(base) if match.over else cls(base, base.room)
        draft.adopt(match)
        return draft

    def adopt(self, match: Match | None) -> None:
        self.match = match
        self.told += match.told if match else []

    def notice(self, what: Happening, member: Member) -> None:
        self.chat.append(Notice(what, member.name))

    def void_token(self, member: Member, why: str) -> None:
        if member.token_hash:
            remembered = [*self.room.voided.items(), (member.token_hash, why)]
            self.room.voided = dict(remembered[-_VOIDED_REMEMBERED:])
        member.token_hash = None
