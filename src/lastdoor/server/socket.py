"""The WebSocket: a token, then commands in, and frames and patches out."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from lastdoor.errors import Malformed, NotFound, Refusal, Unauthorised
from lastdoor.rooms.live import LiveRoom
from lastdoor.rooms.names import hash_token
from lastdoor.server.messages import Ack, Command, Dismissed, Hello, Refused, parse
from lastdoor.server.outbox import Outbox
from lastdoor.server.refusals import describe
from lastdoor.server.site import SITE, Site

_HELLO_SECONDS = 10
_PING_SECONDS = 15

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
    except Refusal as refusal:
        # A browser cannot read the status of a refused upgrade, so it is told on the socket.
        final = isinstance(refusal, Malformed | NotFound | Unauthorised)
        last = Dismissed(describe(refusal)) if final else Refused(None, describe(refusal))
        with suppress(ConnectionError):
            await ws.send_frame(_encode(last), WSMsgType.TEXT)
    except TimeoutError:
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
    with Outbox(ws, request.transport, token_hash, hub.time) as outbox:
        async with room.listening(outbox):
            async for message in ws:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    outbox.send(_encode(await _obey(room, token_hash, message.data, deepest)))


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
