"""How nodes tell each other which rooms have changed.

NOTIFY takes a server-wide lock at commit, so notices go in batches, after the rooms' own
transactions. A notice can be lost, so whenever one may have been, every room is suspect.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import psycopg
from psycopg_pool import AsyncConnectionPool

from lastdoor.store.postgres_connection import connect

_CHANNEL = "lastdoor"
_EVERY_ROOM = "*"
_CODES_PER_NOTICE = 1000
"""A notice must stay under 8,000 bytes."""
_RETRY_SECONDS = 0.5


class Notices:
    def __init__(self, url: str, pool: AsyncConnectionPool, node: str) -> None:
        self.changed: Callable[[str | None], None] = lambda _code: None
        self._url = url
        self._pool = pool
        self._node = node
        self._unsent: set[str] = set()
        self._pending = asyncio.Event()
        self._tasks = [asyncio.create_task(job) for job in (self._listen(), self._notify())]

    def send(self, room: str | None) -> None:
        self._unsent.add(room or _EVERY_ROOM)
        self._pending.set()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _notify(self) -> None:
        while await self._pending.wait():
            codes = [self._unsent.pop() for _ in range(min(len(self._unsent), _CODES_PER_NOTICE))]
            if not self._unsent:
                self._pending.clear()
            try:
                async with self._pool.connection() as db:
                    await db.execute(
                        "SELECT pg_notify(%s, %s), set_config('synchronous_commit', 'off', true)",
                        [_CHANNEL, " ".join([self._node, *codes])],
                    )
            except psycopg.Error:
                self.send(None)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _listen(self) -> None:
        while True:
            with suppress(psycopg.Error):
                async with await connect(self._url) as db:
                    await db.execute(f"LISTEN {_CHANNEL}")
                    self.changed(None)
                    async for notice in db.notifies():
                        node, *codes = notice.payload.split(" ")
                        for code in codes if node != self._node else ():
                            self.changed(None if code == _EVERY_ROOM else code)
            await asyncio.sleep(_RETRY_SECONDS)
