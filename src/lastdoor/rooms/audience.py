"""The open connections to one room, and what each was last shown."""

from collections.abc import Sequence
from typing import Protocol

import msgspec

from lastdoor.engine import Event, Prompt
from lastdoor.engine.events import Told, heard_by
from lastdoor.errors import Refusal
from lastdoor.rooms import frames
from lastdoor.rooms.commands import standing_prompts
from lastdoor.rooms.patches import diff, encode_patch
from lastdoor.rooms.record import Record
from lastdoor.rooms.situation import Situation
from lastdoor.rooms.snapshot import Member
from lastdoor.rooms.views import ChatLine, Me, Own, Shared, Whole

_encode = msgspec.json.Encoder().encode


class Listener(Protocol):
    """Neither method may wait: a room never stops for a slow reader."""

    token_hash: str

    def send(self, message: bytes) -> None: ...

    def dismiss(self, why: Refusal) -> None: ...


class _Viewer(msgspec.Struct):
    member: Member
    me: Me
    standing: list[Prompt]
    shown: Own | None = None
    """None while they need a whole frame."""


class Audience:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._shared: Shared | None = None
        self._public: object = None
        self._viewers: dict[Listener, _Viewer | None] = {}

    def __bool__(self) -> bool:
        return bool(self._viewers)

    def add(self, listener: Listener) -> None:
        """The listener gets a whole frame at the next `show`."""
        self._viewers[listener] = None

    def discard(self, listener: Listener) -> None:
        self._viewers.pop(listener, None)

    def show(self, now: Situation, told: Sequence[Told[Event]], chat: Sequence[ChatLine]) -> None:
        """Bring everyone up to date, whatever has changed."""
        if not self._viewers:
            return
        before, shared = self._shared, frames.shared(now)
        same_scene = before and _scene(before) == _scene(shared)
        same_room = before and (before.status, before.room) == (shared.status, shared.room)
        bearers = {member.token_hash: member for member in now.room.members}
        for listener, viewer in list(self._viewers.items()):
            member = bearers.get(listener.token_hash)
            if member is None:
                self.discard(listener)
                listener.dismiss(now.room.refusal_of(listener.token_hash))
                continue
            known = viewer if same_scene and viewer and viewer.member.id == member.id else None
            standing = known.standing if known and same_room else standing_prompts(now, member)
            shown = known.shown if known else None
            self._viewers[listener] = _Viewer(member, frames.me(now, member), standing, shown)
        self._send(now, shared, told, chat)

    def show_move(self, now: Situation, told: Sequence[Told[Event]]) -> None:
        """The same, when only the match has changed since the last `show`, and it goes on."""
        if self._viewers and self._shared:
            shared = Shared(self._shared.status, self._shared.room, now.playing.wait)
            self._send(now, shared, told, ())

    def _send(
        self, now: Situation, shared: Shared, told: Sequence[Told[Event]], chat: Sequence[ChatLine]
    ) -> None:
        """What everyone shares is compared and encoded once."""
        public = frames.public(now)
        public_edits, shared_edits = diff(self._public, public), diff(self._shared, shared)
        self._shared, self._public = shared, public
        announced = heard_by(None, told)
        whispered = len(announced) < len(told)
        for_most = encode_patch(public_edits, shared_edits, announced, chat)
        for listener, viewer in self._viewers.items():
            if viewer is None:
                continue
            shown, own = viewer.shown, frames.own(now, viewer.member, viewer.me, viewer.standing)
            viewer.shown = own
            message = for_most
            if shown is None:
                message = _encode(Whole(self._record.whole_frame(now, viewer.member)))
            elif (own_edits := diff(shown, own)) or whispered:
                edits, events = shared_edits + own_edits, heard_by(own.me.seat, told)
                message = encode_patch(public_edits, edits, events, chat)
            # Even an empty patch would tell that something had been whispered to someone.
            if message:
                listener.send(message)


def _scene(shared: Shared) -> tuple[int, bool]:
    """When this changes, the events start again, which a patch cannot say."""
    return shared.room.match, shared.status == "lobby"
