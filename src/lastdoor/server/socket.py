"""The WebSocket: a token, then commands in, and frames and patches out."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from lastdoor.errors import Malformed, NotFound, Unauthorised
from lastdoor.rooms.live import LiveRoom
from lastdoor.rooms.names import hash_token
from lastdoor.server.messages import Ack, Command, Dismissed, Hello, Refused, parse
from lastdoor.server.outbox import Outbox
from lastdoor.server.refusals import describe, refuse
from lastdoor.server.site import SITE, Site

PATH = "/api/rooms/{room}/socket"
_HELLO_SECONDS = 10
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR)

_encode = msgspec.json.Encoder().encode


async def socket(request: web.Request) -> web.StreamResponse:
    site = request.app[SITE]
    # Compression would cost each socket nine times the memory, for messages of a hundred bytes.
    ws = web.WebSocketResponse(
        compress=False, max_msg_size=site.hub.limits.message_bytes, autoping=False, timeout=2
    )
    if not ws.can_prepare(request):
        return refuse(Malformed("bad_request", "This address takes a WebSocket."))
    await ws.prepare(request)
    # They are sent, and would take a kilobyte for as long as the socket stays open.
    ws.headers.clear()
    site.sockets.add(ws)
    try:
        await _attend(request, ws, site)
    except (TimeoutError, ConnectionError):
        pass
    except Exception as error:
        # A browser cannot read the status of a refused upgrade, so it is told on the socket.
        final = isinstance(error, Malformed | NotFound | Unauthorised)
        last = Dismissed(describe(error)) if final else Refused(None, describe(error))
        with suppress(ConnectionError):
            await ws.send_frame(_encode(last), WSMsgType.TEXT)
    finally:
        site.sockets.discard(ws)
        await ws.close()
    return ws


async def _attend(request: web.Request, ws: web.WebSocketResponse, site: Site) -> None:
    deepest = site.hub.limits.message_depth
    token_hash = await _hello(ws, deepest)
    with site.gate.guessing(request, with_token=True):
        room = await site.hub.room(request.match_info["room"])
        await room.greet(token_hash)
    if request.transport is None:
        return
    outbox = Outbox(ws, request.transport, token_hash)
    await room.connect(outbox)
    try:
        site.pulse.add(outbox)
        while (message := await ws.receive()).type not in _ENDINGS:
            outbox.heard()
            if message.type in _DATA:
                outbox.hold()
                outbox.answer(_encode(await _obey(room, token_hash, message.data, deepest)))
            elif message.type is WSMsgType.PING:
                await ws.pong(message.data)
    finally:
        room.disconnect(outbox)
        site.pulse.discard(outbox)


async def _hello(ws: web.WebSocketResponse, deepest: int) -> str:
    """The hash of the token that comes first."""
    async with asyncio.timeout(_HELLO_SECONDS):
        while (message := await ws.receive()).type not in _ENDINGS:
            if message.type in _DATA:
                return hash_token(parse(message.data, Hello, deepest).token)
            if message.type is WSMsgType.PING:
                await ws.pong(message.data)
    raise ConnectionResetError


async def _obey(room: LiveRoom, token_hash: str, data: bytes | str, deepest: int) -> Ack | Refused:
    try:
        command = parse(data, Command, deepest)
        await room.command(token_hash, command.id, command.prompt, command.answers)
    except Exception as error:
        return Refused(_id_of(data, deepest), describe(error))
    return Ack(command.id)


class _Identified(msgspec.Struct):
    """Enough of a command to say which one is refused."""

    id: str


def _id_of(data: bytes | str, deepest: int) -> str | None:
    try:
        return parse(data, _Identified, deepest).id
    except Malformed:
        return None
