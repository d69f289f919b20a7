"""The default store: one SQLite file, which one server has to itself."""

import json
import sqlite3
import time
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import astuple

from lastdoor.store import sqlite_file
from lastdoor.store.base import Commit, Conflict, Entry, Sighting, Stored
from lastdoor.store.sqlite_batches import Batches

# As one statement, a commit that conflicts is undone by itself, and the rest of its batch stands.
_COMMITS = """
    CREATE TEMP VIEW commits (
        room, version, due, uptime, written, snapshot,
        match, member, command, events, chat, recap, body
    ) AS VALUES (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    CREATE TEMP TRIGGER save INSTEAD OF INSERT ON commits BEGIN
        SELECT raise(ABORT, 'conflict')
        WHERE new.version - 1 <> coalesce((SELECT version FROM rooms WHERE code = new.room), 0);
        INSERT INTO rooms
        VALUES (new.room, new.version, new.due, new.uptime, new.written, new.snapshot)
        ON CONFLICT (code) DO UPDATE SET version = new.version, due = new.due,
            uptime = new.uptime, written = new.written, snapshot = new.snapshot;
        INSERT INTO journal
        VALUES (new.room, new.version, new.match, new.member, new.command, new.events, new.chat);
        INSERT INTO recaps SELECT new.recap, new.written, new.body WHERE new.recap IS NOT NULL;
    END"""
_SAVE = "INSERT INTO commits VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
_READ_JOURNAL = """
    SELECT match, member, command, events, chat FROM journal
    WHERE room = ? AND version > ? ORDER BY version"""


class SqliteStore:
    shared = False

    def __init__(self, path: Path) -> None:
        self._lock = sqlite_file.claim(path)
        self._all_attended = False
        try:
            db = sqlite_file.connect(path)
            db.executescript(f"PRAGMA temp_store = MEMORY; {_COMMITS}")
            self._batches = Batches(db)
        except BaseException:
            self._lock.close()
            raise

    async def close(self) -> None:
        self._batches.close()
        self._lock.close()

    async def save(self, commit: Commit) -> None:
        room = commit.room, commit.version, commit.due, commit.uptime, int(time.time())
        recap = commit.recap or (None, None)
        try:
            await self._query(_SAVE, *room, commit.snapshot, *astuple(commit.entry), *recap)
        except sqlite3.IntegrityError:
            raise Conflict from None

    async def load(self, room: str, after: int = 0) -> Stored | None:
        def read(db: sqlite3.Connection) -> Stored | None:
            row = db.execute(
                "SELECT version, snapshot FROM rooms WHERE code = ?", (room,)
            ).fetchone()
            journal = [Entry(*entry) for entry in db.execute(_READ_JOURNAL, (room, after))]
            return Stored(row[0], row[1], journal) if row else None

        return await self._batches.run(read)

    async def count_rooms(self) -> int:
        return int((await self._query("SELECT count(*) FROM rooms"))[0][0])

    async def unattended_rooms(self) -> list[str]:
        """Only those that the last run left, as this server sees every later change itself."""
        if self._all_attended:
            return []
        rows = await self._query("SELECT code FROM rooms WHERE due IS NOT NULL")
        self._all_attended = True
        return [code for (code,) in rows]

    async def expire(self, unused_for_seconds: int) -> None:
        before = int(time.time()) - unused_for_seconds
        await self._query("DELETE FROM rooms WHERE written <= ?", before)
        await self._query("DELETE FROM recaps WHERE written <= ?", before)

    async def uptime(self) -> int:
        rows = await self._query(
            "SELECT max(uptime) FROM (SELECT uptime FROM heartbeat UNION SELECT uptime FROM rooms)"
        )
        return int(rows[0][0])

    async def beat(self, uptime: int) -> int:
        # The count makes every beat a real write, which is what a health check wants to know.
        await self._query("UPDATE heartbeat SET uptime = ?, beats = beats + 1", uptime)
        return uptime

    def watch(self, changed: Callable[[str | None], None]) -> None:
        """There is no other node to hear from."""

    async def share_sightings(self, room: str, sightings: Mapping[str, Sighting]) -> None:
        """There is no other node to tell."""

    async def sightings(self, room: str) -> dict[str, Sighting]:
        return {}

    async def save_pack(self, pack_hash: str, cards: bytes) -> None:
        query = "INSERT OR REPLACE INTO packs VALUES (?, ?, ?)"
        await self._query(query, pack_hash, int(time.time()), cards)

    async def expire_packs(self, in_use: list[str], unused_for_seconds: int) -> None:
        now, wanted = int(time.time()), json.dumps(in_use)
        named = "hash IN (SELECT value FROM json_each(?))"
        await self._query(f"UPDATE packs SET used = ? WHERE {named}", now, wanted)
        query = f"DELETE FROM packs WHERE used <= ? AND NOT {named}"
        await self._query(query, now - unused_for_seconds, wanted)

    async def pack(self, pack_hash: str) -> bytes | None:
        return await self._blob("SELECT cards FROM packs WHERE hash = ?", pack_hash)

    async def recap(self, recap_id: str) -> bytes | None:
        return await self._blob("SELECT body FROM recaps WHERE id = ?", recap_id)

    async def save_note(self, room: str, match: int, member: int, about: str, text: str) -> None:
        await self._query(
            "INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?, ?)", room, match, member, about, text
        )

    async def notes(self, room: str, match: int, member: int) -> dict[str, str]:
        query = "SELECT about, text FROM notes WHERE room = ? AND match = ? AND member = ?"
        return dict(await self._query(query, room, match, member))

    async def _blob(self, query: str, key: str) -> bytes | None:
        rows = await self._query(query, key)
        return bytes(rows[0][0]) if rows else None

    def _query(self, query: str, *parameters: object) -> Awaitable[list[Any]]:
        return self._batches.run(lambda db: db.execute(query, parameters).fetchall())
