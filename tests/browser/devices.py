"""People's browsers, watched for whatever a page must never do."""

from urllib.parse import urlsplit

from tests.process import PATIENCE
from tests.remote import Member

HOST = "lan.test"
"""Browsers trust 127.0.0.1, and would allow there what they withhold from a page on a LAN."""

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}

# Chromium logs these by itself when a request is refused or the server is away.
_NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")


class Devices:
    def __init__(self, browser, server):
        self.url = f"http://{HOST}:{server.port}"
        self.faults = []
        self._browser = browser
        self._contexts = []

    def open(self, device, at="", **settings):
        """A page in a browser of its own, at a path or in the room as a `remote.Member`.

        Settings are those of Playwright's `new_context`.
        """
        usual = {"base_url": self.url, "locale": "en-GB", "reduced_motion": "reduce"}
        if isinstance(at, Member):
            folder, kind = ("tv", "screen") if at.role == "screen" else ("r", "seat")
            kept = [{"name": f"lastdoor:{kind}:{at.room}", "value": at.token}]
            usual["storage_state"] = {"origins": [{"origin": self.url, "localStorage": kept}]}
            at = f"{folder}/{at.room}"
        context = self._browser.new_context(**usual | device | settings)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda uncaught: self.faults.append(str(uncaught.error.stack)))
        context.on("console", self._logged)
        context.on("request", self._requested)
        context.on("page", lambda page: page.on("websocket", self._requested))
        page = context.new_page()
        page.goto(at or "/")
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _logged(self, message):
        """A breach of the content security policy comes this way, as does a missing message."""
        if message.type == "error" and not message.text.startswith(_NETWORK_NOISE):
            self.faults.append(message.text)

    def _requested(self, request):
        if urlsplit(request.url).netloc not in ("", urlsplit(self.url).netloc):
            self.faults.append(f"A request went to another origin: {request.url}")
