"""Sending on a socket without ever waiting for its reader."""

import asyncio
import struct

import msgspec
from aiohttp import web

from lastdoor.engine import Millis
from lastdoor.errors import Refusal
from lastdoor.server.messages import Dismissed, Time
from lastdoor.server.refusals import describe

_LONGEST_BACKLOG_BYTES = 1024 * 1024
# These three are counted in checks of the line, which `pulse` makes.
_TIME_WHEN_BUSY = 5
_PING_AFTER = 4
_DROP_AFTER = 6
_PING = b"\x89\x00"

_encode = msgspec.json.Encoder().encode


class Outbox:
    """Messages queue in the transport's own buffer, and a reader too far behind is dropped.

    aiohttp can only send by awaiting, which would take a task and a queue for every socket.
    """

    def __init__(
        self, ws: web.WebSocketResponse, transport: asyncio.Transport, token_hash: str
    ) -> None:
        self.token_hash = token_hash
        self._ws = ws
        self._transport = transport
        self._held: bytes | None = None
        self._quiet = True
        self._checks_since_time = 0
        self._silent_checks = 0
        self._closing: asyncio.Task[bool] | None = None

    def send(self, message: bytes) -> None:
        if self._held is None:
            self._write(_text_frame(message))
        else:
            self._held += _text_frame(message)

    def hold(self) -> None:
        """Keep back what is sent until the `answer`, so that one packet carries it all."""
        self._held = b""

    def answer(self, message: bytes) -> None:
        held, self._held = self._held or b"", None
        self._write(held + _text_frame(message))

    def dismiss(self, why: Refusal) -> None:
        self._closing = asyncio.create_task(self._part(why))

    async def _part(self, why: Refusal) -> bool:
        """As a task, this lets a `leave` be acknowledged first."""
        self.answer(_encode(Dismissed(describe(why))))
        return await self._ws.close()

    def heard(self) -> None:
        self._silent_checks = 0

    def check_line(self, now: Millis) -> None:
        """Pings never reach a page's script, so the time is how it knows that the line is alive."""
        self._checks_since_time += 1
        # While a command is being obeyed, nothing is read, so silence means nothing.
        self._silent_checks += self._held is None
        if self._silent_checks >= _DROP_AFTER:
            self._transport.abort()
            return
        due = _PING if self._silent_checks == _PING_AFTER else b""
        # The time goes along with a ping, which saves it a packet of its own.
        if due or self._quiet or self._checks_since_time >= _TIME_WHEN_BUSY:
            self._write(due + _text_frame(_encode(Time(now))))
            self._checks_since_time = 0
        self._quiet = True

    def _write(self, frames: bytes) -> None:
        transport = self._transport
        if transport.is_closing() or self._ws.closed:
            return
        if transport.get_write_buffer_size() > _LONGEST_BACKLOG_BYTES:
            transport.abort()
        else:
            transport.write(frames)
            self._quiet = False


def _text_frame(payload: bytes) -> bytes:
    """One whole, unmasked text message (RFC 6455, section 5.2)."""
    length = len(payload)
    if length < 126:
        return struct.pack("!BB", 0x81, length) + payload
    if length < 2**16:
        return struct.pack("!BBH", 0x81, 126, length) + payload
    return struct.pack("!BBQ", 0x81, 127, length) + payload
