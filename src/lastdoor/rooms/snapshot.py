"""A room as it is stored. What grows (events, chat) and what never changes (packs) is elsewhere."""

from typing import Any

import msgspec

from lastdoor.engine.match import SavedMatch
from lastdoor.errors import Unauthorised
from lastdoor.packs import CardId
from lastdoor.rooms.views import OwnCards, Pause, Role, RoomClock

FORMAT = 1
"""Of a snapshot, with the game's state inside it. See `migrations`."""


class Member(msgspec.Struct, omit_defaults=True):
    id: int
    name: str
    role: Role
    token_hash: str | None = None
    stand_in: bool = False
    departed: bool = False
    """They left in mid-game. A bot keeps the seat, under their name, until it is over."""
    muted: bool = False
    claims: int | None = None
    wins: int = 0

    @property
    def is_person(self) -> bool:
        return self.role in ("player", "spectator")


class Room(msgspec.Struct, kw_only=True):
    code: str
    game: str
    options: dict[str, Any]
    members: list[Member] = []
    admitted: int = 0
    """How many members there have ever been, so that no id is given twice."""
    seats: list[int] = []
    host: int = 0
    locked: bool = False
    streamer: bool = False
    clock: RoomClock = RoomClock(stopped_at=0)
    pauses: list[Pause] = []
    matches: int = 0
    pack: str = ""
    """The hash of the pack that the match is played with."""
    cards: OwnCards = OwnCards()
    seen: dict[str, list[CardId]] = {}
    """By game, the cards that its next match should avoid."""
    recap: str | None = None
    voided: dict[str, str] = {}
    """Why the latest tokens to be voided were, so that their bearers can be told."""

    def member(self, member_id: int) -> Member:
        return next(member for member in self.members if member.id == member_id)

    def bearer(self, token_hash: str) -> Member:
        for member in self.members:
            if member.token_hash == token_hash:
                return member
        raise self.refusal_of(token_hash)

    def refusal_of(self, token_hash: str) -> Unauthorised:
        why = self.voided.get(token_hash, "bad_token")
        return Unauthorised(why, "That token is not good for this room.")

    def seat_of(self, member: Member) -> int | None:
        return self.seats.index(member.id) if member.id in self.seats else None

    @property
    def seated(self) -> list[Member]:
        by_id = {member.id: member for member in self.members}
        return [by_id[member_id] for member_id in self.seats]

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if member.is_person]

    def copy(self) -> "Room":
        return msgspec.json.decode(msgspec.json.encode(self), type=Room)


class Snapshot(msgspec.Struct):
    room: Room
    match: SavedMatch | None
    format: int = FORMAT
