"""Sending on a socket without ever waiting for its reader."""

import asyncio
import struct
from typing import Self

import msgspec
from aiohttp import web

from lastdoor.errors import Refusal
from lastdoor.rooms.uptime import Timekeeper
from lastdoor.server.messages import Dismissed, Time
from lastdoor.server.refusals import describe

_TIME_SECONDS = 4
_TIME_TURNS = 5
"""A busy socket is told the time only at every fifth turn."""
_LONGEST_BACKLOG_BYTES = 1024 * 1024

_encode = msgspec.json.Encoder().encode


class Outbox:
    """Messages queue in the transport's own buffer, and a reader too far behind is dropped.

    aiohttp can only send by awaiting, which would take a task and a queue for every socket.
    """

    def __init__(
        self,
        ws: web.WebSocketResponse,
        transport: asyncio.Transport | None,
        token_hash: str,
        time: Timekeeper,
    ) -> None:
        self.token_hash = token_hash
        self._ws = ws
        self._transport = transport
        self._time = time
        self._quiet = True
        self._turns = 0
        self._closing: asyncio.Task[bool] | None = None

    def __enter__(self) -> Self:
        self._ticker = asyncio.get_running_loop().call_later(_TIME_SECONDS, self._tell_time)
        return self

    def __exit__(self, *_: object) -> None:
        self._ticker.cancel()

    def send(self, message: bytes) -> None:
        transport = self._transport
        if transport is None or transport.is_closing() or self._ws.closed:
            return
        if transport.get_write_buffer_size() > _LONGEST_BACKLOG_BYTES:
            transport.abort()
        else:
            transport.write(_text_frame(message))
            self._quiet = False

    def dismiss(self, why: Refusal) -> None:
        self._closing = asyncio.create_task(self._part(why))

    async def _part(self, why: Refusal) -> bool:
        """As a task, this lets a `leave` be acknowledged first."""
        self.send(_encode(Dismissed(describe(why))))
        return await self._ws.close()

    def _tell_time(self) -> None:
        """Pings never reach a page's script, so this is also how it knows the line is alive."""
        self._turns += 1
        if self._quiet or self._turns % _TIME_TURNS == 0:
            self.send(_encode(Time(self._time.now())))
        self._quiet = True
        self._ticker = asyncio.get_running_loop().call_later(_TIME_SECONDS, self._tell_time)


def _text_frame(payload: bytes) -> bytes:
    """One whole, unmasked text message (RFC 6455, section 5.2)."""
    length = len(payload)
    if length < 126:
        return struct.pack("!BB", 0x81, length) + payload
    if length < 2**16:
        return struct.pack("!BBH", 0x81, 126, length) + payload
    return struct.pack("!BBQ", 0x81, 127, length) + payload
