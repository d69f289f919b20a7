"""What every handler needs to hand."""

import asyncio
from typing import TypeVar
from urllib.parse import urlsplit

from aiohttp import web

from lastdoor.rooms.hub import Hub
from lastdoor.server.gate import Gate
from lastdoor.server.messages import parse
from lastdoor.server.pulse import Pulse
from lastdoor.server.settings import Settings

T = TypeVar("T")

FOREVER = "public, max-age=31536000, immutable"
"""How to cache what has the hash of its content in its address."""
_FILES_READ_AT_ONCE = 2


class Site:
    def __init__(self, hub: Hub, settings: Settings) -> None:
        self.hub = hub
        self.gate = Gate(hub, settings.trusted_proxies)
        self.base = urlsplit(settings.public_url or "").path.rstrip("/") + "/"
        self.installed = settings.packs
        self.readers = asyncio.Semaphore(_FILES_READ_AT_ONCE)
        self.url: str | None = None
        self.sockets: set[web.WebSocketResponse] = set()
        self.pulse = Pulse(hub.time)


SITE = web.AppKey("site", Site)


async def read_body(request: web.Request, kind: type[T]) -> T:
    return parse(await request.read(), kind, request.app[SITE].hub.limits.message_depth)
