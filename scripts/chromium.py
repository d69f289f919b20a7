"""A Chromium for the browser tests."""

import os
import shutil
from pathlib import Path

from scripts.steps import install_from_debian, run, say

_SHELL = "chromium-headless-shell"
"""It draws no window, so the tests take a third less CPU."""
_NAMES = [_SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]


def find_chromium() -> str | None:
    """The machine's own. None leaves the tests to use Playwright's."""
    found = (shutil.which(name) for name in _NAMES)
    return os.environ.get("LASTDOOR_CHROMIUM") or next(filter(None, found), None)


def provide_chromium(python: Path) -> None:
    if find_chromium() or install_from_debian(_SHELL):
        return
    say("Making sure of Playwright's Chromium…")
    # For anyone but root, --with-deps would call sudo.
    libraries = ["--with-deps"] if os.geteuid() == 0 else []
    run([python, "-m", "playwright", "install", "--only-shell", *libraries, "chromium"])
