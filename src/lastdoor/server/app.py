"""Putting the server together, starting it and stopping it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from aiohttp import WSCloseCode, web

from lastdoor.games import GAMES
from lastdoor.rooms.hub import Hub
from lastdoor.rooms.uptime import Uptime
from lastdoor.server import api, page, socket
from lastdoor.server.refusals import shape_errors
from lastdoor.server.site import LARGEST_MESSAGE, SITE, Site
from lastdoor.store import Store


def make_app(site: Site) -> web.Application:
    app = web.Application(middlewares=[shape_errors], client_max_size=LARGEST_MESSAGE)
    app[SITE] = site
    prefix = site.base.rstrip("/")
    for route in (*api.routes, *socket.routes, *page.routes):
        assert isinstance(route, web.RouteDef)
        app.add_routes([web.route(route.method, prefix + route.path, route.handler)])
    if prefix:
        app.router.add_get(prefix, page.page)
    app.on_response_prepare.append(_guard_headers)
    app.on_shutdown.append(_close_sockets)
    return app


@asynccontextmanager
async def serving(
    store: Store,
    *,
    host: str | None,
    port: int,
    public_url: str | None = None,
    lan_host: str | None = None,
) -> AsyncIterator[int]:
    """Serve until the block ends, and give the port. Raises `OSError` if it cannot be had."""
    hub = Hub(store, GAMES, Uptime(await store.last_beat()))
    site = Site(hub, base=urlsplit(public_url or "").path.rstrip("/") + "/")
    runner = web.AppRunner(make_app(site), access_log=None, shutdown_timeout=5)
    await runner.setup()
    try:
        await hub.open()
        await web.TCPSite(runner, host, port, backlog=1024).start()
        port = runner.addresses[0][1]
        if public_url or lan_host:
            site.url = (public_url or f"http://{lan_host}:{port}").rstrip("/") + "/"
        yield port
    finally:
        await runner.cleanup()
        await hub.close()


async def _guard_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"


async def _close_sockets(app: web.Application) -> None:
    closing = [ws.close(code=WSCloseCode.SERVICE_RESTART) for ws in app[SITE].sockets]
    await asyncio.gather(*closing, return_exceptions=True)
