"""What happens in a game. All of it is public, and `who` is a seat."""

from typing import Literal

from lastdoor.engine import Event
from lastdoor.games.mint_tin.table import Ending

Action = Literal[
    "stand", "help", "enter", "knock", "toss", "scout", "rally", "trip", "haul", "seal"
]
"""What a 7 buys, in the rulebook's order. Each is also the verb of its prompt."""


class Rolled(Event, tag="rolled", frozen=True):
    who: int
    dice: tuple[int, int]


class Acted(Event, tag="acted", frozen=True):
    who: int
    action: Action
    meeps: list[int]
    """The meeps that it moved."""


class SevenLost(Event, tag="seven_lost", frozen=True):
    who: int
    lapsed: bool
    """Whether it ran out, rather than being dropped."""


class MonsterWoke(Event, tag="monster_woke", frozen=True):
    pass


class MonsterNeared(Event, tag="monster_neared", frozen=True):
    who: int
    die: int


class MonsterAttacked(Event, tag="monster_attacked", frozen=True):
    who: int


class Sacrificed(Event, tag="sacrificed", frozen=True):
    who: int
    meep: int


class Declined(Event, tag="declined", frozen=True):
    who: int


class MonsterFed(Event, tag="monster_fed", frozen=True):
    """A hero has absorbed an attack."""

    meep: int


class Ended(Event, tag="ended", frozen=True):
    ending: Ending


MintTinEvent = (
    Rolled
    | Acted
    | SevenLost
    | MonsterWoke
    | MonsterNeared
    | MonsterAttacked
    | Sacrificed
    | Declined
    | MonsterFed
    | Ended
)
