"""Any game's events as lines of text, with cards under their English names."""

from collections.abc import Iterable
from typing import Any

import msgspec
from rich.text import Text

from lastdoor.engine import Event
from lastdoor.packs import Pack


def transcript(events: Iterable[Event], pack: Pack) -> Text:
    return Text("\n").join(_line(msgspec.to_builtins(event), pack) for event in events)


def _line(fields: dict[str, Any], pack: Pack) -> Text:
    """What one player did is set in, under what happened to the whole table."""
    happened = _plain(fields.pop("type"))
    if isinstance(fields.get("who"), int):
        line = Text.assemble((f"  Player {fields.pop('who')} ", "cyan"), happened)
    else:
        line = Text.assemble((happened.capitalize(), "bold"))
    if details := _details(fields, pack, unlabelled=happened):
        line.append(f": {details}")
    return line


def _details(fields: dict[str, Any], pack: Pack, unlabelled: str = "") -> str:
    parts = []
    for name, value in fields.items():
        if value in (None, [], (), {}, ""):
            continue
        label = "" if _plain(name) == unlabelled else _plain(name)
        parts.append(f"{label} {_worded(value, pack)}".lstrip())
    return "; ".join(parts)


def _worded(value: object, pack: Pack) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case str() if value in pack:
            return f"“{pack[value].wording('en').text}”"
        case dict() if value:
            return f"({_details(value, pack)})"
        case list() | tuple() if value:
            return ", ".join(_part(part, pack) for part in value)
        case dict() | list() | tuple() | None:
            return "none"
        case _:
            return _plain(str(value))


def _part(value: object, pack: Pack) -> str:
    worded = _worded(value, pack)
    return f"({worded})" if isinstance(value, list | tuple) else worded


def _plain(name: str) -> str:
    return name.replace("_", " ")
