"""A room as of its last stored change, and the one way to make the next."""

import secrets
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

import msgspec

from lastdoor.engine import Event
from lastdoor.engine.events import Told
from lastdoor.engine.game import AnyGame
from lastdoor.engine.match import Match, history_decoder
from lastdoor.rooms import frames
from lastdoor.rooms.shelf import PackShelf
from lastdoor.rooms.situation import Draft
from lastdoor.rooms.snapshot import Room
from lastdoor.rooms.views import ChatLine
from lastdoor.store import Commit, Store

_CHAT_LINES = 200

_encode = msgspec.json.Encoder().encode
_decode_room = msgspec.json.Decoder(Room).decode
_decode_chat = msgspec.json.Decoder(list[ChatLine]).decode


@dataclass
class Record:
    room: Room
    version: int = 0
    match: Match | None = None
    history: list[Told[Event]] = field(default_factory=list)
    chat: deque[ChatLine] = field(default_factory=lambda: deque(maxlen=_CHAT_LINES))
    commands: set[tuple[int, str]] = field(default_factory=set)
    """Every command that has been stored, as its member and id."""

    @classmethod
    async def load(
        cls, code: str, store: Store, games: Mapping[str, AnyGame], shelf: PackShelf
    ) -> "Record | None":
        stored = await store.load(code, _CHAT_LINES)
        if stored is None:
            return None
        room = _decode_room(stored.snapshot)
        record = cls(room, stored.version, commands=set(stored.commands))
        record.chat.extend(line for row in stored.chat for line in _decode_chat(row))
        if room.match:
            game = games[room.game]
            record.match = Match(game, await shelf.get(room.pack), room.match)
            decode = history_decoder(game).decode
            record.history = [told for row in stored.events for told in decode(row)]
        return record

    def copy_of_room(self) -> Room:
        return _decode_room(_encode(self.room))

    def differs(self, draft: Draft) -> bool:
        return bool(draft.chat or draft.told) or draft.room != self.room

    async def commit(self, draft: Draft, store: Store, command: tuple[int, str] | None) -> None:
        """Store the draft and then, only then, adopt it."""
        same_match = draft.match is not None and draft.room.matches == self.room.matches
        history = self.history if same_match else []
        finished = draft.status == "over" and bool(draft.told)
        recap = _close_match(draft, [*history, *draft.told]) if finished else None
        await store.save(
            Commit(
                room=draft.room.code,
                version=self.version + 1,
                snapshot=_encode(draft.room),
                match=draft.room.matches,
                running=draft.room.clock.stopped_at is None,
                uptime=draft.uptime,
                member=command[0] if command else None,
                command=command[1] if command else None,
                events=_encode(draft.told) if draft.told else None,
                chat=_encode(draft.chat) if draft.chat else None,
                recap=recap,
            )
        )
        self.version += 1
        self.room, self.match, self.history = draft.room, draft.match, history
        self.history += draft.told
        self.chat += draft.chat
        if command:
            self.commands.add(command)


def _close_match(draft: Draft, history: list[Told[Event]]) -> tuple[str, bytes]:
    """Count the wins, and make the recap."""
    for seat in draft.playing.winners or ():
        draft.room.seated[seat].wins += 1
    draft.room.recap = secrets.token_urlsafe(12)
    return draft.room.recap, _encode(frames.recap(draft, history))
