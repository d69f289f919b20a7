"""What lies open on the table. These are wholly public, so the state and the view share them."""

from typing import Literal

import msgspec

from lastdoor.games.common.species import Outlook
from lastdoor.packs import CardId, Tag

Group = Literal["bunker", "expelled"]
CARDS_NEEDED = 3


class Find(msgspec.Struct):
    """An explored pair of a Bunker card and a Threat."""

    bunker: CardId
    threat: CardId
    holder: Group | None = "bunker"
    """Who has the Bunker card. None once it is destroyed."""


class Exhibit(msgspec.Struct):
    """A card put forward against a danger."""

    card: CardId
    who: int | None
    """Its holder, who may be dead if it is Baggage. None for a Bunker card."""
    tag: Tag | None
    """The tag that put it forward by itself. None if a player did."""
    stands: bool
    raised_by: int | None = None
    """The seat that proposed or disputed it."""
    argument: str = ""
    thumbs_up: list[int] | None = None
    """The seats that supported it, once it has been voted on."""


class Trial(msgspec.Struct):
    """One group against one Threat, or all the survivors against the Catastrophe."""

    group: Group | Literal["survivors"]
    danger: CardId
    """The raiders are a Special Condition, whose card stands for the Threat."""
    members: list[int]
    """Those alive as it began."""
    exhibits: list[Exhibit]
    """The first three that stand fill the slots."""
    overcome: bool | None = None
    dead: list[int] = []
    fatal: bool = False
    """The Threat's own card was drawn, rather than one member's."""

    def standing(self) -> list[Exhibit]:
        return [exhibit for exhibit in self.exhibits if exhibit.stands]

    def enough(self) -> bool:
        return len(self.standing()) >= CARDS_NEEDED


class PairCheck(msgspec.Struct):
    """Rebirth's question, asked of the best pair that has not been turned down."""

    outlook: Outlook
    woman: int | None
    man: int | None
    passed: bool | None = None
    thumbs_up: list[int] | None = None
    """The seats that had hope, if a doubt went to a vote. Otherwise a coin settled it."""
