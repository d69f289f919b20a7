"""A Chromium for the browser tests."""

import os
import platform
import shutil
from contextlib import suppress
from pathlib import Path

from scripts.steps import run, say

_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]


def find_chromium() -> str | None:
    """The machine's own. None leaves the tests to use Playwright's."""
    found = (shutil.which(name) for name in _NAMES)
    return os.environ.get("LASTDOOR_CHROMIUM") or next(filter(None, found), None)


def provide_chromium(python: Path) -> None:
    if find_chromium():
        return
    root = os.geteuid() == 0
    if root and _on_debian():
        say("Installing Debian's Chromium…")
        env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        run(["apt-get", "update"], env=env)
        run(["apt-get", "install", "--yes", "--no-install-recommends", "chromium"], env=env)
    else:
        say("Making sure of Playwright's Chromium…")
        # For anyone but root, --with-deps would call sudo.
        libraries = ["--with-deps"] if root else []
        run([python, "-m", "playwright", "install", "--only-shell", *libraries, "chromium"])


def _on_debian() -> bool:
    with suppress(OSError):
        return platform.freedesktop_os_release()["ID"] == "debian"
    return False
