"""What every handler needs to hand."""

from dataclasses import dataclass, field

import msgspec
from aiohttp import web

from lastdoor.rooms.hub import Hub


@dataclass
class Site:
    hub: Hub
    base: str
    """The public URL's path, with a slash at each end."""
    url: str | None = None
    sockets: set[web.WebSocketResponse] = field(default_factory=set)


SITE = web.AppKey("site", Site)
LARGEST_MESSAGE = 16 * 1024
FOREVER = "public, max-age=31536000, immutable"
"""How to cache what has the hash of its content in its address."""


def reply(body: object, status: int = 200, cache: str = "no-store") -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": cache},
    )
