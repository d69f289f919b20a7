"""What the players settle before they start."""

from typing import Literal

import msgspec

Mode = Literal["uhoh", "omg", "cra-cra"]
Reflexes = Literal["easy", "normal", "hard"]


class Options(msgspec.Struct, frozen=True):
    mode: Mode = "uhoh"
    play: Literal["realtime", "turns"] = "realtime"
    cooldown: Literal[500, 1000, 2000] = 1000
    """Milliseconds from one of a player's rolls to the next, for people and bots alike."""
    reflexes: Reflexes = "normal"
    """How quick the bots are."""
