"""Where rooms are kept. The store holds bytes, and knows nothing of what they mean."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from lastdoor.errors import Malformed
from lastdoor.store.base import Commit, Conflict, Store, Stored
from lastdoor.store.sqlite import SqliteStore

__all__ = ["Commit", "Conflict", "Store", "Stored", "open_store"]


@asynccontextmanager
async def open_store(location: str) -> AsyncIterator[Store]:
    if "://" in location:
        raise Malformed("bad_store", "The store must be the path of an SQLite file.")
    store = SqliteStore(Path(location))
    try:
        yield store
    finally:
        await store.close()
