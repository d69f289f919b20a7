"""The packs that come with Last Door.

A pack is a folder with a TOML file per deck and a table per card, in English. A subfolder named
for a language holds the same files with only `text` and `detail`. `borrowed.toml` names decks
that the pack takes from another, as `deck = "folder/deck"`; its own cards are added to them.
"""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from lastdoor.packs.model import Card, Pack

_ROOT = Path(__file__).parent
_BORROWED = "borrowed.toml"


@cache
def builtin_pack(name: str) -> Pack:
    folder = _ROOT / name
    sources = [
        (deck, _ROOT / f"{source}.toml") for deck, source in _read(folder / _BORROWED).items()
    ]
    sources += [
        (file.stem, file) for file in sorted(folder.glob("*.toml")) if file.name != _BORROWED
    ]
    return Pack(card for deck, file in sources for card in _cards(deck, file))


@cache
def builtin_decks() -> dict[str, list[Card]]:
    """Every deck that any game deals, with its cards from all the packs."""
    decks: dict[str, list[Card]] = {}
    for name in sorted({file.parent.name for file in _ROOT.glob("*/*.toml")}):
        for card in builtin_pack(name).cards:
            decks.setdefault(card.deck, []).append(card)
    return decks


@cache
def kindred_decks() -> set[tuple[str, str]]:
    """The pairs of names under which different packs hold the same cards, in both orders."""
    loans = [
        (deck, Path(source).name)
        for file in _ROOT.glob(f"*/{_BORROWED}")
        for deck, source in _read(file).items()
    ]
    return {pair for one, other in loans for pair in ((one, other), (other, one))}


def _cards(deck: str, file: Path) -> Iterator[Card]:
    translations = {
        other.parent.name: _read(other) for other in sorted(file.parent.glob(f"*/{file.name}"))
    }
    for slug, fields in _read(file).items():
        english = {key: fields.pop(key) for key in ("text", "detail") if key in fields}
        others = {lang: cards[slug] for lang, cards in translations.items() if slug in cards}
        identity = {"id": f"{deck}.{slug}", "deck": deck, "wordings": {"en": english, **others}}
        yield msgspec.convert(fields | identity, Card)


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
