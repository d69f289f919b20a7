"""Put a prepared scene into a real server's room, since its dice cannot be loaded from outside."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import msgspec

from lastdoor.rooms.snapshot import Snapshot
from lastdoor.store import open_store
from lastdoor.store.base import Commit, Entry
from tests.games.mint_tin.race import load_dice
from tests.remote import open_room


def stage(server, race, next_dice):
    """Seat Ada and Bo at this `Race`, whose next roll will be `next_dice`."""
    ada = open_room(server, "mint-tin")
    bo = ada.invite("Bo")
    ada.start()
    server.stop()
    saved = race.match.saved
    saved = msgspec.structs.replace(saved, chance=load_dice(saved.chance, next_dice))
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, _replace_match(server.store, ada.room, saved)).result()
    server.start()
    return ada, bo


async def _replace_match(path, code, saved):
    async with open_store(str(path)) as store:
        stored = await store.load(code)
        room = msgspec.json.decode(stored.snapshot, type=Snapshot).room
        await store.save(
            Commit(
                room=code,
                version=stored.version + 1,
                snapshot=msgspec.json.encode(Snapshot(room, saved)),
                entry=Entry(room.matches),
                uptime=await store.uptime(),
            )
        )
