"""What all the rooms of a server share."""

from collections.abc import Mapping
from dataclasses import dataclass

from lastdoor.engine.game import AnyGame
from lastdoor.rooms.limits import Limits
from lastdoor.rooms.shelf import PackShelf
from lastdoor.rooms.uptime import Timekeeper
from lastdoor.store import Store


@dataclass(frozen=True)
class Services:
    store: Store
    games: Mapping[str, AnyGame]
    time: Timekeeper
    shelf: PackShelf
    limits: Limits
