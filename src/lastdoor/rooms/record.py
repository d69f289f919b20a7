"""A room as of its last stored change, and the one way to make the next."""

import secrets
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import msgspec

from lastdoor.engine import SECOND, Event, Millis
from lastdoor.engine.events import Told
from lastdoor.engine.match import Match, SavedMatch, history_decoder
from lastdoor.errors import NotFound
from lastdoor.packs.model import NO_CARDS, Pack
from lastdoor.rooms import frames
from lastdoor.rooms.migrations import read_snapshot
from lastdoor.rooms.names import is_code
from lastdoor.rooms.services import Services
from lastdoor.rooms.situation import Draft, Situation
from lastdoor.rooms.snapshot import Member, Room, Snapshot
from lastdoor.rooms.views import ChatLine, Frame
from lastdoor.store import Commit, Entry, Stored

_CHAT_LINES = 200
_UNTIMED_CHECK = 120 * SECOND
"""A game with no deadline still needs a server, if only to find it deserted."""

_encode = msgspec.json.Encoder().encode
_decode_chat = msgspec.json.Decoder(list[ChatLine]).decode


class News(msgspec.Struct, frozen=True):
    """What was added since the version before."""

    told: Sequence[Told[Event]] = ()
    chat: Sequence[ChatLine] = ()
    journal: Sequence[Entry] = ()


@dataclass
class Record:
    room: Room
    next_pack: Pack = NO_CARDS
    version: int = 0
    match: Match | None = None
    history: list[Told[Event]] = field(default_factory=list)
    chat: deque[ChatLine] = field(default_factory=lambda: deque(maxlen=_CHAT_LINES))
    commands: set[tuple[int | None, str]] = field(default_factory=set)
    """Every command that has been stored, as its member and id."""

    @classmethod
    async def load(cls, code: str, services: Services) -> "Record":
        stored = await services.store.load(code) if is_code(code) else None
        if stored is None:
            raise no_room()
        record = cls(read_snapshot(stored.snapshot).room)
        await record.read(stored, services)
        return record

    async def read(self, stored: Stored, services: Services) -> News:
        """Adopt what is in the store beyond this version. No rule is replayed."""
        snapshot = read_snapshot(stored.snapshot)
        room = snapshot.room
        chat = [line for entry in stored.journal if entry.chat for line in _decode_chat(entry.chat)]
        game, match, told = services.games[room.game], None, []
        next_pack = await services.shelf.to_deal(game, room.cards)
        if snapshot.match:
            match = Match.load(game, await services.shelf.get(room.pack), snapshot.match)
            rows = (e.events for e in stored.journal if e.events and e.match == room.matches)
            told = [each for row in rows for each in history_decoder(game).decode(row)]
        self.next_pack = next_pack
        return self._adopt(stored.version, room, match, News(told, chat, stored.journal))

    def whole_frame(self, now: Situation, member: Member) -> Frame:
        return frames.whole(now, member, self.history, self.chat)

    def differs(self, draft: Draft) -> bool:
        if draft.command or draft.chat or draft.told:
            return True
        same_match = draft.match is self.match or _saved(draft.match) == _saved(self.match)
        return not same_match or draft.room != self.room

    async def commit(self, draft: Draft, services: Services) -> News:
        """Store the draft and then, only then, adopt it."""
        finished = draft.status == "over" and bool(draft.told)
        recap = _close_match(draft, [*self.history, *draft.told]) if finished else None
        entry = Entry(
            match=draft.room.matches,
            member=draft.member,
            command=draft.command,
            events=_encode(draft.told) if draft.told else None,
            chat=_encode(draft.chat) if draft.chat else None,
        )
        commit = Commit(
            room=draft.room.code,
            version=self.version + 1,
            snapshot=_encode(Snapshot(draft.room, _saved(draft.match))),
            entry=entry,
            uptime=draft.uptime,
            due=_due(draft),
            recap=recap,
        )
        next_pack = self.next_pack
        if draft.room is not self.room:
            next_pack = await services.shelf.to_deal(draft.game, draft.room.cards)
        await services.store.save(commit)
        self.next_pack = next_pack
        news = News(draft.told, draft.chat, [entry])
        return self._adopt(commit.version, draft.room, draft.match, news)

    def _adopt(self, version: int, room: Room, match: Match | None, news: News) -> News:
        if match is None or room.matches != self.room.matches:
            self.history = []
        self.version, self.room, self.match = version, room, match
        self.history += news.told
        self.chat += news.chat
        for entry in news.journal:
            if entry.command:
                self.commands.add((entry.member, entry.command))
        return news


def _saved(match: Match | None) -> SavedMatch | None:
    return match.saved if match else None


def no_room() -> NotFound:
    return NotFound("no_room", "There is no room with that code. It may have ended.")


def _due(draft: Draft) -> Millis | None:
    clock = draft.room.clock
    if draft.match is None or clock.stopped_at is not None:
        return None
    deadline = draft.match.deadline
    return draft.uptime + _UNTIMED_CHECK if deadline is None else deadline + clock.offset


def _close_match(draft: Draft, history: list[Told[Event]]) -> tuple[str, bytes]:
    """Count the wins, and make the recap."""
    for seat in draft.playing.winners or ():
        draft.room.seated[seat].wins += 1
    draft.room.recap = secrets.token_urlsafe(12)
    return draft.room.recap, _encode(frames.recap(draft, history))
