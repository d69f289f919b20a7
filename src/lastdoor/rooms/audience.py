"""The open connections to one room, and what each was last shown."""

from collections.abc import Callable, Sequence
from typing import Protocol

import msgspec

from lastdoor.engine import Event, Prompt
from lastdoor.engine.events import Told, heard_by
from lastdoor.errors import Refusal
from lastdoor.rooms import frames
from lastdoor.rooms.commands import standing_prompts
from lastdoor.rooms.patches import Edit, diff
from lastdoor.rooms.situation import Situation
from lastdoor.rooms.snapshot import Member
from lastdoor.rooms.views import ChatLine, Frame, Own, Patch, Shared, Whole

_encode = msgspec.json.Encoder().encode


class Listener(Protocol):
    """Neither method may wait: a room never stops for a slow reader."""

    token_hash: str

    def send(self, message: bytes) -> None: ...

    def dismiss(self, why: Refusal) -> None: ...


class _Shown(msgspec.Struct, frozen=True):
    own: Own
    standing: list[Prompt]


class Audience:
    def __init__(self, whole_frame: Callable[[Situation, Member], Frame]) -> None:
        self._whole_frame = whole_frame
        self._shared: Shared | None = None
        self._public: object = None
        self._shown: dict[Listener, _Shown | None] = {}

    def __bool__(self) -> bool:
        return bool(self._shown)

    def add(self, listener: Listener) -> None:
        """The listener gets a whole frame at the next `show`."""
        self._shown[listener] = None

    def discard(self, listener: Listener) -> None:
        self._shown.pop(listener, None)

    def show(
        self, now: Situation, told: Sequence[Told[Event]] = (), chat: Sequence[ChatLine] = ()
    ) -> None:
        """Bring everyone up to date. What they share is compared and encoded once."""
        if not self._shown:
            return
        before = self._shared
        shared = self._shared = frames.shared(now)
        afresh = before is None or _scene(before) != _scene(shared)
        same_room = before and (before.status, before.room) == (shared.status, shared.room)
        public = frames.public(now)
        public_edits = None if afresh else _encoded(diff(self._public, public))
        shared_edits = None if afresh else _encoded(diff(before, shared))
        self._public = public
        for listener, shown in list(self._shown.items()):
            member = now.room.find_bearer(listener.token_hash)
            if member is None:
                self.discard(listener)
                listener.dismiss(now.room.refusal_of(listener.token_hash))
                continue
            standing = shown.standing if shown and same_room else standing_prompts(now, member)
            own = frames.own(now, member, standing)
            self._shown[listener] = _Shown(own, standing)
            if afresh or shown is None or shown.own.me.member != member.id:
                listener.send(_encode(Whole(self._whole_frame(now, member))))
                continue
            events = heard_by(own.me.seat, told) if told else []
            patch = Patch(
                public_edits, shared_edits, diff(shown.own, own) or None, events, list(chat)
            )
            if patch != _NOTHING:
                listener.send(_encode(patch))


_NOTHING = Patch()


def _encoded(edits: list[Edit]) -> msgspec.Raw | None:
    return msgspec.Raw(_encode(edits)) if edits else None


def _scene(shared: Shared) -> tuple[int, bool]:
    """When this changes, the events start again, which a patch cannot say."""
    return shared.room.match, shared.status == "lobby"
