"""Time as data. Rules see only whole milliseconds on the room's clock, which stops for a pause."""

from typing import Literal

import msgspec

Millis = int
SECOND: Millis = 1000

Pace = Literal["book", "quick", "relaxed", "untimed"]


def paced(pace: Pace, seconds: float) -> Millis | None:
    """How long a wait that the rulebook gives `seconds` lasts. None is no limit."""
    if pace == "untimed":
        return None
    return round(seconds * SECOND * {"book": 1, "quick": 0.5, "relaxed": 2}[pace])


class Wait(msgspec.Struct, frozen=True):
    """The table is waiting for something. Everyone sees this, so it rests on public facts."""

    key: str
    """Differs from one wait to the next."""
    since: Millis
    until: Millis | None
