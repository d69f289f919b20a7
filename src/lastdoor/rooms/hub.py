"""All the rooms of one server: making them, finding them, and letting idle ones go."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from lastdoor.engine import SECOND, Millis
from lastdoor.engine.game import AnyGame
from lastdoor.engine.options import read_options
from lastdoor.errors import Malformed, NotFound, Unavailable
from lastdoor.rooms.live import LiveRoom
from lastdoor.rooms.names import new_code, read_code
from lastdoor.rooms.record import Record
from lastdoor.rooms.shelf import PackShelf
from lastdoor.rooms.snapshot import Room
from lastdoor.rooms.uptime import HEARTBEAT, Timekeeper, Timer
from lastdoor.store import Conflict, Store

log = logging.getLogger(__name__)

_SWEEP = 300 * SECOND
_KEPT_FOR_SECONDS = 30 * 24 * 3600


class Hub:
    def __init__(self, store: Store, games: Mapping[str, AnyGame], time: Timekeeper) -> None:
        self.store = store
        self.games = games
        self.time = time
        self.shelf = PackShelf(store)
        self._rooms: dict[str, LiveRoom] = {}
        self._asked_for: set[str] = set()
        """The rooms that someone has looked up since the last sweep."""
        self._loading = asyncio.Lock()
        self._heartbeat: Timer | None = None
        self._next_sweep: Millis = 0

    async def open(self) -> None:
        for game in self.games.values():
            await self.shelf.put(game.builtin_pack())
        for code in await self.store.running_rooms():
            try:
                await self.room(code)
            except msgspec.DecodeError:
                log.exception("A stored room cannot be read, and is left as it is")
        self._heartbeat = self.time.call_at(self.time.now(), self._beat)

    async def close(self) -> None:
        if self._heartbeat:
            self._heartbeat.cancel()
        self._heartbeat = None
        for room in list(self._rooms.values()):
            await room.close()
        with suppress(Unavailable):
            await self.store.beat(self.time.now())

    async def create(self, name: str, game_id: str, options: Mapping[str, Any]) -> tuple[str, str]:
        """Make a room, and return its code and its host's token."""
        if game_id not in self.games:
            raise Malformed("unknown_game", f"The games here are: {', '.join(self.games)}.")
        chosen = msgspec.to_builtins(read_options(self.games[game_id], options))
        while True:
            code = new_code()
            room = self._bring_to_life(Record(Room(code=code, game=game_id, options=chosen)))
            try:
                token = await room.join(name, "player")
            except Conflict:
                await room.close()
            except BaseException:
                await room.close()
                raise
            else:
                self._rooms[code] = room
                return code, token

    async def room(self, typed_code: str) -> LiveRoom:
        code = read_code(typed_code)
        if code not in self._rooms:
            async with self._loading:
                if code not in self._rooms:
                    self._rooms[code] = await self._load(code)
        self._asked_for.add(code)
        return self._rooms[code]

    async def _load(self, code: str) -> LiveRoom:
        plausible = code.isascii() and code.isalnum()
        record = await Record.load(code, self.store, self.games, self.shelf) if plausible else None
        if record is None:
            raise NotFound("no_room", "There is no room with that code. It may have ended.")
        return self._bring_to_life(record)

    def _bring_to_life(self, record: Record) -> LiveRoom:
        return LiveRoom(record, self.store, self.games, self.time)

    async def _beat(self) -> None:
        if self._heartbeat is None:
            return
        now = self.time.now()
        self._heartbeat = self.time.call_at(now + HEARTBEAT, self._beat)
        with suppress(Unavailable):
            if any(room.running for room in self._rooms.values()):
                await self.store.beat(now)
            if now >= self._next_sweep:
                self._next_sweep = now + _SWEEP
                await self._sweep()

    async def _sweep(self) -> None:
        asked_for, self._asked_for = self._asked_for, set()
        self._rooms = {
            code: room for code, room in self._rooms.items() if room.busy or code in asked_for
        }
        await self.store.expire(_KEPT_FOR_SECONDS)
