"""The panel's edits to who is in the camp, and to what they face."""

from collections.abc import Callable, Iterator

import msgspec

from lastdoor.engine import Context, Move, Prompt, pick
from lastdoor.games.bunker_online.options import LAST_ROUND
from lastdoor.games.bunker_online.shelter import PARTS, Part
from lastdoor.games.bunker_online.table import Table

Edit = Callable[[Table, Move, Context], None]


def offer(table: Table) -> Iterator[Prompt]:
    heard = [w for w in table.inside() if table.round + 1 not in table.characters[w].silenced_in]
    choices = {
        "expel": table.inside() if table.surplus() else [],
        "bring_back": table.outside(),
        "silence": heard if table.round < LAST_ROUND else [],
    }
    yield from (Prompt(verb, [pick("who", who)]) for verb, who in choices.items() if who)
    if table.can_change_places(1):
        yield Prompt("more_places")
    if table.can_change_places(-1):
        yield Prompt("fewer_places")
    yield Prompt("new_catastrophe")
    yield Prompt("rebuild", [pick("part", PARTS)])


def _rebuild(table: Table, move: Move, ctx: Context) -> None:
    table.rebuild(msgspec.convert(move.one("part", str), Part), ctx)


HANDLERS: dict[str, Edit] = {
    "expel": lambda table, move, ctx: table.expel(move.one("who", int), ctx),
    "bring_back": lambda table, move, ctx: table.bring_back(move.one("who", int), ctx),
    "silence": lambda table, move, ctx: table.silence(move.one("who", int), table.round + 1, ctx),
    "more_places": lambda table, _, ctx: table.change_places(1, ctx),
    "fewer_places": lambda table, _, ctx: table.change_places(-1, ctx),
    "new_catastrophe": lambda table, _, ctx: table.redraw_catastrophe(ctx),
    "rebuild": _rebuild,
}
