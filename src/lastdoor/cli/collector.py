"""When a server looks for garbage in cycles.

Each move replaces a room's state and views, and counting references frees the old ones. So nearly
all that lives is young, and even Python's smallest collection walks every room while every move
waits. Cycles are rare here, so they are looked for only when memory has doubled.
"""

import asyncio
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_GROWTH = 2
_SMALL_HEAP_BLOCKS = 1_000_000
"""About 100 MB. A heap of less counts as this much, as it is not worth a pause."""
_CHECK_SECONDS = 5


class Collector:
    def __init__(self) -> None:
        self._kept = sys.getallocatedblocks()

    def collect_if_grown(self) -> None:
        if sys.getallocatedblocks() >= _GROWTH * max(self._kept, _SMALL_HEAP_BLOCKS):
            gc.collect()
            self._kept = sys.getallocatedblocks()

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            self.collect_if_grown()


@contextmanager
def collecting_by_growth() -> Iterator[None]:
    watching = asyncio.create_task(Collector().watch())
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        watching.cancel()
