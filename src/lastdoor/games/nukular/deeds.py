"""Playing a card or an ability: what must be chosen for it, and what it costs.

Every deed is the verb `play`, about its name, with some of the fields `who`, `bomb` and `slot`.
"""

from collections.abc import Iterable
from typing import cast

from lastdoor.engine import Context, Move, Pick, Prompt, pick
from lastdoor.games.nukular import events
from lastdoor.games.nukular.box import CARDS, LAST_SPACE, Deed
from lastdoor.games.nukular.table import Action, Table


def offer(table: Table, seat: int, deeds: Iterable[Deed]) -> list[Prompt]:
    """A prompt for each of these deeds that the seat has, and that has something to act on."""
    despot = table.despots[seat]
    held = (deed for deed in deeds if deed in despot.hand or deed == despot.ability)
    forms = ((deed, _fields(table, seat, deed)) for deed in held if _timely(table, deed))
    return [
        Prompt("play", list(fields), about=deed)
        for deed, fields in forms
        if all(len(field.options) >= field.min for field in fields)
    ]


def victims(table: Table, seat: int) -> list[int]:
    """Those whose hand there is to see or steal from."""
    return [other for other in table.others(seat) if table.despots[other].hand]


def _timely(table: Table, deed: Deed) -> bool:
    if deed == "insult":
        return table.aggro + 1 < LAST_SPACE
    if deed == "surveil":
        return bool(table.bombs)
    return True


def _fields(table: Table, seat: int, deed: Deed) -> list[Pick]:
    bombs = [bomb.number for bomb in table.bombs]
    match deed:
        case "spy" | "missile" | "jammer" | "boomerang":
            return [pick("bomb", bombs)]
        case "sabotage":
            return [pick("bomb", bombs), pick("slot", range(len(table.display)))]
        case "wiretap" | "heist" | "census" | "plunder":
            return [pick("who", victims(table, seat))]
    return []


def read_action(seat: int, move: Move) -> Action:
    """The action that answers a prompt from `offer`."""
    return chosen(seat, cast(Deed, move.about), move)


def chosen(seat: int, deed: Deed, move: Move) -> Action:
    return Action(seat, deed, **{name: move.one(name, int) for name in move.answers})


def spend(table: Table, seat: int, deed: Deed) -> None:
    despot = table.despots[seat]
    if deed in CARDS:
        despot.hand.remove(deed)
        table.played.append(deed)
    else:
        despot.ability_used = True


def declare(action: Action, ctx: Context) -> None:
    ctx.announce(events.Played(action.by, action.deed, action.who, action.bomb))
