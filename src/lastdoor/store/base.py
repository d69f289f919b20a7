"""What a store promises. The snapshot is the truth; the journal is history.

Every method either takes effect durably before it returns, or raises `Unavailable` and takes none.
"""

from typing import Protocol

import msgspec

from lastdoor.errors import Unavailable


class Conflict(Unavailable):
    def __init__(self) -> None:
        super().__init__("store_failed", "The room was changed by someone else. Try again.")


class Commit(msgspec.Struct, frozen=True, kw_only=True):
    """One change to one room: its new snapshot and a row of its journal, written together."""

    room: str
    version: int
    """One more than the stored room's. Version 1 makes the room."""
    snapshot: bytes
    match: int
    running: bool
    """Whether the room's clock runs, so that a restarted server must load it unasked."""
    uptime: int
    member: int | None = None
    command: str | None = None
    """The id that the member gave the command."""
    events: bytes | None = None
    chat: bytes | None = None
    recap: tuple[str, bytes] | None = None


class Stored(msgspec.Struct, frozen=True):
    version: int
    snapshot: bytes
    events: list[bytes]
    """Those of the latest match."""
    chat: list[bytes]
    commands: list[tuple[int, str]]


class Store(Protocol):
    async def save(self, commit: Commit) -> None:
        """Raises `Conflict` unless the stored room is at the version before."""

    async def load(self, room: str, chat_rows: int) -> Stored | None: ...

    async def running_rooms(self) -> list[str]: ...

    async def expire(self, unused_for_seconds: int) -> None:
        """Forget the rooms and recaps that have not been written for so long."""

    async def beat(self, uptime: int) -> None:
        """Record that the service was up at this time."""

    async def last_beat(self) -> int:
        """The latest uptime of any beat or commit."""

    async def save_pack(self, pack_hash: str, cards: bytes) -> None: ...

    async def pack(self, pack_hash: str) -> bytes | None: ...

    async def recap(self, recap_id: str) -> bytes | None: ...

    async def save_note(
        self, room: str, match: int, member: int, about: str, text: str
    ) -> None: ...

    async def notes(self, room: str, match: int, member: int) -> dict[str, str]: ...
