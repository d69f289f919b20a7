"""The events of both Bunkers. `who` is a character's number."""

from lastdoor.engine import Event
from lastdoor.games.common.characters import CardView


class RoundBegan(Event, tag="round", frozen=True):
    round: int


class Revealed(Event, tag="revealed", frozen=True):
    """A speaker has turned up a card that was due."""

    who: int
    deck: str
    card: CardView


class Exposed(Event, tag="exposed", frozen=True):
    """Cards have been turned up in any other way."""

    who: int
    cards: list[CardView]


class Defence(Event, tag="defence", frozen=True):
    who: int


class Expelled(Event, tag="expelled", frozen=True):
    who: int


class Received(Event, tag="received", frozen=True):
    """An effect has given a character this card, which may be face down."""

    who: int
    card: CardView


class Lost(Event, tag="lost", frozen=True):
    """An effect has taken this card, and given nothing for it."""

    who: int
    card: CardView


class Peeked(Event, tag="peeked", frozen=True):
    """Told only to the one who looked."""

    who: int
    card: CardView


CampEvent = RoundBegan | Revealed | Exposed | Defence | Expelled | Received | Lost | Peeked
