"""`lastdoor serve`: run the server until told to stop."""

import asyncio
import signal
import sys
from contextlib import AsyncExitStack
from typing import Annotated
from urllib.parse import urlsplit

import platformdirs
import typer

from lastdoor.cli.network import EVERYWHERE, cannot_listen, reachable_at
from lastdoor.cli.welcome import welcome
from lastdoor.errors import Malformed
from lastdoor.store import open_store


def serve(
    host: Annotated[
        str,
        typer.Option(
            metavar="H",
            envvar="LASTDOOR_HOST",
            help="The address to listen on. 127.0.0.1 shuts out other devices.",
        ),
    ] = EVERYWHERE,
    port: Annotated[
        int,
        typer.Option(
            metavar="P", envvar="LASTDOOR_PORT", min=0, max=65535, help="0 takes any free port."
        ),
    ] = 8000,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            envvar="LASTDOOR_DB",
            help="Where rooms are kept.",
            show_default="in your data folder",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="LASTDOOR_PUBLIC_URL",
            help="The link that players use, if a proxy or a tunnel stands in front.",
        ),
    ] = None,
) -> None:
    """Start the server, and print the link that friends open."""
    if public_url:
        _check_url(public_url)
    store = db or str(platformdirs.user_data_path("lastdoor", appauthor=False) / "lastdoor.db")
    running = _run(host, port, store, public_url)
    if sys.platform == "win32":
        asyncio.run(running)
    else:
        import uvloop

        uvloop.run(running)


def _check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        whole = False
    if not whole or any(char in url for char in ' "<>?#{}'):
        example = "https://example.org/lastdoor"
        raise Malformed("bad_url", f"--public-url takes a plain link, such as {example}.")


async def _run(host: str, port: int, location: str, public_url: str | None) -> None:
    # aiohttp is slow to import, and no other command needs it.
    from lastdoor.server.app import serving

    addresses = reachable_at(host)
    async with open_store(location) as store, AsyncExitStack() as stack:
        server = serving(store, host=host, port=port, public_url=public_url, lan_host=addresses[0])
        try:
            port = await stack.enter_async_context(server)
        except (OSError, UnicodeError) as error:
            raise cannot_listen(host, port, error) from error
        stop = _on_stop_signal()
        links = [public_url] if public_url else [f"http://{each}:{port}" for each in addresses]
        welcome(links, listening=f"{host}:{port}", store=location)
        await stop.wait()


def _on_stop_signal() -> asyncio.Event:
    """Set by Ctrl+C or SIGTERM."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for each in (signal.SIGINT, signal.SIGTERM):
        # Windows has no loop.add_signal_handler.
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
