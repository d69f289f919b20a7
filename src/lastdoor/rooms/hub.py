"""All the rooms of one node: making them, finding them, and letting idle ones go."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from lastdoor.engine import SECOND, Millis
from lastdoor.engine.game import AnyGame
from lastdoor.engine.options import read_options
from lastdoor.errors import Illegal, Malformed, NotFound, TooMany, Unavailable
from lastdoor.rooms.limits import Limits
from lastdoor.rooms.live import LiveRoom
from lastdoor.rooms.names import new_code, read_code
from lastdoor.rooms.record import Record
from lastdoor.rooms.services import Services
from lastdoor.rooms.shelf import PackShelf
from lastdoor.rooms.snapshot import Room
from lastdoor.rooms.uptime import HEARTBEAT, Timekeeper, Timer
from lastdoor.store import Conflict, Store

log = logging.getLogger(__name__)

_SWEEP = 300 * SECOND
_KEPT_FOR_SECONDS = 30 * 24 * 3600


class Hub:
    def __init__(
        self, store: Store, games: Mapping[str, AnyGame], time: Timekeeper, limits: Limits
    ) -> None:
        self.store = store
        self.games = games
        self.time = time
        self.limits = limits
        self.shelf = PackShelf(store)
        self._services = Services(store, games, time, self.shelf, limits)
        self._rooms: dict[str, LiveRoom] = {}
        self._asked_for: set[str] = set()
        """The rooms that someone has looked up since the last sweep."""
        self._unreadable: set[str] = set()
        self._loading = asyncio.Lock()
        self._ticking = asyncio.Lock()
        self._heartbeat: Timer | None = None
        self._next_sweep: Millis = 0

    async def open(self) -> None:
        for game in self.games.values():
            await self.shelf.put(game.builtin_pack())
        self.store.watch(self._changed_elsewhere)
        await self._attend()
        self._heartbeat = self.time.call_at(self.time.now(), self._tick)

    async def close(self) -> None:
        """Finish the work in hand, so that nothing uses the store afterwards."""
        async with self._ticking:
            if self._heartbeat:
                self._heartbeat.cancel()
            self._heartbeat = None
        for room in list(self._rooms.values()):
            await room.keeper.close()
        with suppress(Unavailable):
            await self.beat()

    async def create(self, name: str, game_id: str, options: Mapping[str, Any]) -> tuple[str, str]:
        """Make a room, and return its code and its host's token."""
        if game_id not in self.games:
            raise Malformed("unknown_game", f"The games here are: {', '.join(self.games)}.")
        chosen = msgspec.to_builtins(read_options(self.games[game_id], options))
        if await self.store.count_rooms() >= self.limits.rooms:
            message = "This server holds as many rooms as its limit allows."
            raise TooMany("too_many", message, limit="rooms", seconds=_SWEEP // SECOND)
        while True:
            code = new_code()
            room = LiveRoom(Record(Room(code=code, game=game_id, options=chosen)), self._services)
            with suppress(Conflict):
                token = await room.join(name, "player")
                self._rooms[code] = room
                log.info("A room was opened for %s", game_id)
                return code, token

    async def room(self, typed_code: str) -> LiveRoom:
        code = read_code(typed_code)
        if code not in self._rooms:
            async with self._loading:
                if code not in self._rooms:
                    room = LiveRoom(await Record.load(code, self._services), self._services)
                    self._rooms[code] = room
                    room.keeper.take_stock_soon()
        self._asked_for.add(code)
        return self._rooms[code]

    async def beat(self) -> None:
        """Tell the store that this node is up, and set the clock by its answer."""
        sent = self.time.now()
        agreed = await self.store.beat(sent)
        # The store read its clock at some moment between the question and the answer.
        self.time.shift(agreed - min(max(agreed, sent), self.time.now()))

    def _changed_elsewhere(self, code: str | None) -> None:
        if code is None:
            for room in self._rooms.values():
                room.keeper.presence.share_afresh()
                room.keeper.take_stock_soon()
        elif code in self._rooms:
            self._rooms[code].keeper.take_stock_soon()

    async def _tick(self) -> None:
        try:
            async with self._ticking:
                if self._heartbeat:
                    await self._keep_house()
        except Unavailable:
            # The store has logged it, and the next tick tries again.
            pass
        finally:
            if self._heartbeat:
                self._heartbeat = self.time.call_at(self.time.now() + HEARTBEAT, self._tick)

    async def _keep_house(self) -> None:
        clocks = (room.keeper.record.room.clock for room in self._rooms.values())
        if self.store.shared or any(clock.stopped_at is None for clock in clocks):
            await self.beat()
        await self._attend()
        if self.time.now() >= self._next_sweep:
            self._next_sweep = self.time.now() + _SWEEP
            await self._sweep()

    async def _attend(self) -> None:
        for code in set(await self.store.unattended_rooms()) - self._unreadable:
            try:
                await self.room(code)
            except (msgspec.DecodeError, KeyError, Illegal, NotFound):
                self._unreadable.add(code)
                log.exception("A stored room cannot be read, and is left as it is")

    async def _sweep(self) -> None:
        asked_for, self._asked_for = self._asked_for, set()
        self._rooms = {
            code: room
            for code, room in self._rooms.items()
            if room.keeper.busy or code in asked_for
        }
        await self.store.expire(_KEPT_FOR_SECONDS)
        rooms = (room.keeper.record.room for room in self._rooms.values())
        uploads = [pack.hash for room in rooms for pack in room.cards.packs]
        # Well beyond the life of any room or recap that was written since the pack's last use.
        await self.shelf.clear_out(uploads, 2 * _KEPT_FOR_SECONDS)
