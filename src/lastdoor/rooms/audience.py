"""The open connections to one room, and what each was last shown."""

from collections.abc import Callable, Sequence
from typing import Protocol

import msgspec
from msgspec.structs import replace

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
        before, shared, public = self._shared, frames.shared(now), frames.public(now)
        same_room = before and (before.status, before.room) == (shared.status, shared.room)
        common = None
        if before and _scene(before) == _scene(shared):
            edits = _encoded(diff(self._public, public)), _encoded(diff(before, shared))
            common = Patch(*edits, events=heard_by(None, told), chat=list(chat))
        self._shared, self._public = shared, public
        for_most = _encode(common) if common != Patch() else None
        bearers = {member.token_hash: member for member in now.room.members}
        for listener, shown in list(self._shown.items()):
            member = bearers.get(listener.token_hash)
            if member is None:
                self.discard(listener)
                listener.dismiss(now.room.refusal_of(listener.token_hash))
                continue
            standing = shown.standing if shown and same_room else standing_prompts(now, member)
            own = frames.own(now, member, standing)
            self._shown[listener] = _Shown(own, standing)
            if common is None or shown is None or shown.own.me.member != member.id:
                listener.send(_encode(Whole(self._whole_frame(now, member))))
            elif own != shown.own or len(common.events) < len(told):
                patch = replace(
                    common, own=diff(shown.own, own) or None, events=heard_by(own.me.seat, told)
                )
                # Even an empty patch would tell that something had been whispered to someone.
                if patch != Patch():
                    listener.send(_encode(patch))
            elif for_most:
                listener.send(for_most)


def _encoded(edits: list[Edit]) -> msgspec.Raw | None:
    return msgspec.Raw(_encode(edits)) if edits else None


def _scene(shared: Shared) -> tuple[int, bool]:
    """When this changes, the events start again, which a patch cannot say."""
    return shared.room.match, shared.status == "lobby"
