"""One thread owns the connection. Jobs that queue up during a commit share the next one.

That is how many rooms share a disk flush. A job writes with one statement, so it fails alone.
"""

import asyncio
import logging
import queue
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from lastdoor.store.base import store_failed

T = TypeVar("T")
_Job = tuple[Callable[[sqlite3.Connection], Any], asyncio.Future[Any]]

log = logging.getLogger(__name__)


class Writer:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._failing = False
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    async def run(self, job: Callable[[sqlite3.Connection], T]) -> T:
        """The job's result, once its transaction is on disk."""
        future: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put((job, future))
        return await future

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)
        self._db.close()

    def _work(self) -> None:
        closing = False
        while not closing:
            taken = [self._jobs.get()]
            while not self._jobs.empty():
                taken.append(self._jobs.get())
            closing = None in taken
            batch = [job for job in taken if job]
            self._loop.call_soon_threadsafe(_settle, batch, self._transact(batch))

    def _transact(self, batch: list[_Job]) -> list[object]:
        try:
            if len(batch) > 1:
                self._db.execute("BEGIN")
            outcomes = [self._attempt(job) for job, _ in batch]
            self._db.commit()
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            if not self._failing:
                log.error("The store failed: %s", error)
            self._failing = True
            return [store_failed() for _ in batch]
        self._failing = False
        return outcomes

    def _attempt(self, job: Callable[[sqlite3.Connection], object]) -> object:
        try:
            return job(self._db)
        except sqlite3.IntegrityError as error:
            return error
        except sqlite3.Error:
            # The disk is at fault, not the job, and SQLite may have ended the transaction.
            raise
        except Exception as error:
            return error


def _settle(batch: list[_Job], outcomes: list[object]) -> None:
    for (_, future), outcome in zip(batch, outcomes, strict=True):
        if future.cancelled():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
