"""The WebSocket: a token, then commands in, and frames and patches out."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from lastdoor.errors import Malformed, NotFound, Refusal, Unauthorised
from lastdoor.rooms.hub import Hub
from lastdoor.rooms.live import LiveRoom
from lastdoor.rooms.names import hash_token
from lastdoor.server.messages import Ack, Command, Dismissed, Hello, Refused, Time, parse
from lastdoor.server.refusals import describe
from lastdoor.server.site import SITE, Site

_HELLO_SECONDS = 10
_PING_SECONDS = 8
_TIME_SECONDS = 5
_LONGEST_BACKLOG = 256

_encode = msgspec.json.Encoder().encode

routes = web.RouteTableDef()


@routes.get("/api/rooms/{room}/socket")
async def socket(request: web.Request) -> web.WebSocketResponse:
    site = request.app[SITE]
    # Compression would cost each socket nine times the memory, for messages of a hundred bytes.
    ws = web.WebSocketResponse(
        compress=False,
        max_msg_size=site.hub.limits.message_bytes,
        heartbeat=_PING_SECONDS,
        timeout=2,
    )
    await ws.prepare(request)
    site.sockets.add(ws)
    try:
        await _attend(request, ws, site)
    except (Malformed, NotFound, Unauthorised) as refusal:
        # A browser cannot read the status of a refused upgrade, so it is told on the socket.
        await _dismiss(ws, refusal)
    except (TimeoutError, Refusal):
        # The token may yet be good, so the client is left to try again.
        pass
    finally:
        site.sockets.discard(ws)
        await ws.close()
    return ws


async def _attend(request: web.Request, ws: web.WebSocketResponse, site: Site) -> None:
    hub, deepest = site.hub, site.hub.limits.message_depth
    async with asyncio.timeout(_HELLO_SECONDS):
        hello = await ws.receive()
    if hello.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
        return
    token_hash = hash_token(parse(hello.data, Hello, deepest).token)
    with site.gate.guessing(request, with_token=True):
        room = await hub.room(request.match_info["room"])
        await room.greet(token_hash)
    outbox = _Outbox(request, ws, token_hash)
    async with room.listening(outbox):
        tasks = [asyncio.create_task(job) for job in (outbox.drain(), _tell_time(outbox, hub))]
        try:
            async for message in ws:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    outbox.send(_encode(await _obey(room, token_hash, message.data, deepest)))
        finally:
            for task in tasks:
                task.cancel()


async def _obey(room: LiveRoom, token_hash: str, data: bytes | str, deepest: int) -> Ack | Refused:
    command_id = None
    try:
        command_id = parse(data, _Identified, deepest).id
        command = parse(data, Command, deepest)
        await room.command(token_hash, command.id, command.prompt, command.answers)
    except Exception as error:
        return Refused(command_id, describe(error))
    return Ack(command.id)


class _Identified(msgspec.Struct):
    """Enough of a command to say which one is refused."""

    id: str


class _Outbox:
    """Messages wait here for a slow reader, who is dropped once too many do."""

    def __init__(self, request: web.Request, ws: web.WebSocketResponse, token_hash: str) -> None:
        self.token_hash = token_hash
        self._request = request
        self._ws = ws
        self._backlog: deque[bytes] = deque()
        self._filled = asyncio.Event()
        self._dismissal: Refusal | None = None

    def send(self, message: bytes) -> None:
        if len(self._backlog) < _LONGEST_BACKLOG:
            self._backlog.append(message)
            self._filled.set()
        elif transport := self._request.transport:
            transport.abort()

    def dismiss(self, why: Refusal) -> None:
        self._dismissal = why
        self._filled.set()

    async def drain(self) -> None:
        with suppress(ConnectionError):
            while self._dismissal is None:
                await self._filled.wait()
                self._filled.clear()
                while self._backlog:
                    await self._ws.send_frame(self._backlog.popleft(), WSMsgType.TEXT)
            await _dismiss(self._ws, self._dismissal)


async def _tell_time(outbox: _Outbox, hub: Hub) -> None:
    """Pings never reach a page's script, so this is also how it knows that the line is alive."""
    while True:
        await asyncio.sleep(_TIME_SECONDS)
        outbox.send(_encode(Time(hub.time.now())))


async def _dismiss(ws: web.WebSocketResponse, why: Refusal) -> None:
    with suppress(ConnectionError):
        await ws.send_frame(_encode(Dismissed(describe(why))), WSMsgType.TEXT)
    await ws.close()
