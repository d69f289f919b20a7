"""Finding things in the pages around a game."""

import re


def button(within, name):
    """By its whole name, less any count that follows."""
    return within.get_by_role("button", name=re.compile(rf"^{re.escape(name)}( \d.*)?$"))


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()


def passes(page):
    """The names in the lobby's seats."""
    return page.locator(".pass bdi")


def open_panel(page, name):
    button(page.locator(".top-bar, .game-over"), name).click()
    return page.get_by_role("dialog")
