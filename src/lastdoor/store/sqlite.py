"""The default store: one SQLite file."""

import sqlite3
import time
from pathlib import Path
from typing import Any

import msgspec

from lastdoor.store import sqlite_file
from lastdoor.store.base import Commit, Conflict, Stored
from lastdoor.store.sqlite_writer import Writer

_INSERT_ROOM = """
    INSERT OR IGNORE INTO rooms
    VALUES (:room, :version, :match, :running, :uptime, :written, :snapshot)"""
_UPDATE_ROOM = """
    UPDATE rooms SET version = :version, match = :match, running = :running, uptime = :uptime,
        written = :written, snapshot = :snapshot
    WHERE code = :room AND version = :version - 1"""
_INSERT_ENTRY = """
    INSERT INTO journal VALUES (:room, :version, :match, :member, :command, :events, :chat)"""


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._lock = sqlite_file.claim(path)
        try:
            self._writer = Writer(sqlite_file.connect(path))
        except BaseException:
            self._lock.close()
            raise

    async def close(self) -> None:
        await self._writer.close()
        self._lock.close()

    async def save(self, commit: Commit) -> None:
        row = msgspec.structs.asdict(commit) | {"written": int(time.time())}

        def write(db: sqlite3.Connection) -> None:
            if not db.execute(_INSERT_ROOM if commit.version == 1 else _UPDATE_ROOM, row).rowcount:
                raise Conflict
            db.execute(_INSERT_ENTRY, row)
            if commit.recap:
                recap_id, body = commit.recap
                db.execute("INSERT INTO recaps VALUES (?, ?, ?)", (recap_id, row["written"], body))

        await self._writer.run(write)

    async def load(self, room: str, chat_rows: int) -> Stored | None:
        def read(db: sqlite3.Connection) -> Stored | None:
            found = db.execute("SELECT version, match, snapshot FROM rooms WHERE code = ?", (room,))
            if not (row := found.fetchone()):
                return None
            version, latest, snapshot = row
            journal = db.execute(
                "SELECT match, member, command, events, chat FROM journal"
                " WHERE room = ? ORDER BY version",
                (room,),
            ).fetchall()
            return Stored(
                version,
                snapshot,
                events=[events for match, _, _, events, _ in journal if events and match == latest],
                chat=[chat for *_, chat in journal if chat][-chat_rows:],
                commands=[(member, command) for _, member, command, *_ in journal if command],
            )

        return await self._writer.run(read)

    async def running_rooms(self) -> list[str]:
        return [code for (code,) in await self._query("SELECT code FROM rooms WHERE running")]

    async def expire(self, unused_for_seconds: int) -> None:
        before = int(time.time()) - unused_for_seconds
        await self._query("DELETE FROM rooms WHERE written <= ?", before)
        await self._query("DELETE FROM recaps WHERE written <= ?", before)

    async def beat(self, uptime: int) -> None:
        # The count makes every beat a real write, which is what a health check wants to know.
        await self._query("UPDATE heartbeat SET uptime = ?, beats = beats + 1", uptime)

    async def last_beat(self) -> int:
        rows = await self._query(
            "SELECT max(uptime) FROM (SELECT uptime FROM heartbeat UNION SELECT uptime FROM rooms)"
        )
        return int(rows[0][0])

    async def save_pack(self, pack_hash: str, cards: bytes) -> None:
        await self._query("INSERT OR IGNORE INTO packs VALUES (?, ?)", pack_hash, cards)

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

    async def _query(self, query: str, *parameters: object) -> list[Any]:
        return await self._writer.run(lambda db: db.execute(query, parameters).fetchall())
