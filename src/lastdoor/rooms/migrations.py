"""Reading a snapshot in any format that has been released.

A field with a default can be added to a room or a game's state with no migration. Any other change
needs one here, and new fixtures beside the old in tests/released. The journal is never rewritten,
so an event that changes shape takes a new tag, and the old one stays readable.
"""

from collections.abc import Callable
from typing import Any

import msgspec

from lastdoor.errors import Illegal
from lastdoor.rooms.snapshot import FORMAT, Snapshot

MIGRATIONS: dict[int, Callable[[dict[str, Any]], None]] = {}
"""Each edits a snapshot of its format, as plain JSON, into one of the next."""


class _Stamp(msgspec.Struct):
    format: int


def read_snapshot(snapshot: bytes) -> Snapshot:
    found = msgspec.json.decode(snapshot, type=_Stamp).format
    if found > FORMAT:
        raise Illegal("newer_room", "This room was saved by a newer Last Door.")
    if found < FORMAT:
        plain = msgspec.json.decode(snapshot)
        for older in range(found, FORMAT):
            MIGRATIONS[older](plain)
        snapshot = msgspec.json.encode(plain | {"format": FORMAT})
    return msgspec.json.decode(snapshot, type=Snapshot)
