"""A pack is an unchanging set of cards, known by the hash of its content."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any, Literal

import msgspec

CardId = str
Tag = Literal[
    "building",
    "defence",
    "food",
    "hygiene",
    "leadership",
    "medicine",
    "morale",
    "outdoors",
    "persuasion",
    "power",
    "repair",
    "science",
    "stealth",
    "strength",
    "tech",
    "water",
]
Motif = Literal[
    "dark", "fire", "flood", "growth", "ice", "machine", "plague", "sky", "swarm", "waste"
]
Effect = dict[str, str | int | bool]


class Wording(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What a card says in one language: a headline, and the twist under it."""

    text: str
    detail: str = ""


class Card(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: CardId
    deck: str
    wordings: dict[str, Wording]
    """By language. The first stands in for any language that is missing."""
    tags: tuple[Tag, ...] = ()
    """What the card helps with. On a danger, what helps against it."""
    burden: Literal[0, 1, 2] = 0
    """How much its holder would rather hide it."""
    sex: Literal["female", "male"] | None = None
    age: int | None = None
    fertility: Literal["doubtful", "none"] | None = None
    healthy: bool = False
    graded: bool = False
    """A condition that comes in degrees of severity."""
    contagious: bool = False
    mature: bool = False
    """Not for a family table."""
    motif: Motif | None = None
    """The scene behind a catastrophe."""
    ability: str | None = None
    """A profession's once-a-game ability."""
    effect: Effect | None = None
    """What playing the card does, in the effect vocabulary of the game that deals it."""

    def wording(self, language: str) -> Wording:
        return self.wordings.get(language) or next(iter(self.wordings.values()))


class Pack:
    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(cards)
        encoded = self.encode()
        self.hash = hashlib.sha256(encoded).hexdigest()[:20]
        self.size = len(encoded)
        self._by_id = {card.id: card for card in self.cards}
        self._effects: dict[CardId, Any] = {}
        self.decks: dict[str, list[Card]] = {}
        for card in self.cards:
            self.decks.setdefault(card.deck, []).append(card)

    def __getitem__(self, card: CardId) -> Card:
        return self._by_id[card]

    def __contains__(self, card: CardId) -> bool:
        return card in self._by_id

    def deck(self, name: str) -> Sequence[Card]:
        return self.decks.get(name, ())

    def effect(self, card: CardId, vocabulary: Any) -> Any:
        """What a card does, given the union of effects of the game that deals it."""
        if card not in self._effects:
            self._effects[card] = msgspec.convert(self[card].effect, vocabulary)
        return self._effects[card]

    def encode(self) -> bytes:
        return msgspec.json.encode(self.cards)

    @classmethod
    def decode(cls, data: bytes) -> "Pack":
        return cls(msgspec.json.decode(data, type=list[Card]))


NO_CARDS = Pack(())
"""The pack of a game that deals from none."""
