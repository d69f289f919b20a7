"""The least that a move can cost on our libraries: one row flushed to disk, and eight messages.

There is no game here, no token and no view. Usage: python floor.py PORT FILE
"""

import sqlite3
import sys
from collections import defaultdict

import uvloop
from aiohttp import WSMsgType, web

_PATCH = b" " * 130
"""About as long as one of Last Door's."""


def serve(port: int, file: str) -> None:
    db = sqlite3.connect(file, isolation_level=None)
    db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE journal (room, move)"
    )
    rooms: dict[str, list[web.WebSocketResponse]] = defaultdict(list)

    async def socket(request: web.Request) -> web.WebSocketResponse:
        room, ws = request.match_info["room"], web.WebSocketResponse(compress=False)
        rooms[room].append(ws)
        await ws.prepare(request)
        async for move in ws:
            db.execute("INSERT INTO journal VALUES (?, ?)", (room, move.data))
            for each in rooms[room]:
                await each.send_frame(_PATCH, WSMsgType.TEXT)
        return ws

    app = web.Application()
    app.router.add_get("/{room}", socket)
    web.run_app(app, host="127.0.0.1", port=port, access_log=None, loop=uvloop.new_event_loop())


if __name__ == "__main__":
    serve(int(sys.argv[1]), sys.argv[2])
