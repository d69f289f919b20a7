"""The host panel. Its forms rest on public facts alone, and every use of it is announced.

The host may hold a seat, and the game cannot tell which. So the panel moves only open cards from
one hand to another, and an edit that does not fit a hidden card looks just like one that does.
"""

from copy import deepcopy

from lastdoor.engine import Context, Move, Prompt
from lastdoor.games.bunker_online.abilities import Reaction
from lastdoor.games.bunker_online.events import HostActed
from lastdoor.games.bunker_online.panel import camp, cards, proceedings
from lastdoor.games.bunker_online.state import State, carry_on, stacked
from lastdoor.games.bunker_online.table import Memento, Table
from lastdoor.games.bunker_online.voting import UNDECIDED
from lastdoor.games.common.stock import Stock

_EDITS = camp.HANDLERS | cards.HANDLERS


def prompts(state: State) -> list[Prompt]:
    table = state.table
    offered = [Prompt("close_panel" if table.panel_open else "open_panel")]
    if table.panel_open:
        offered += proceedings.offer(state)
        if not table.sealed:
            offered += [*camp.offer(table), *cards.offer(table)]
        if table.memento:
            offered.append(Prompt("undo"))
    for prompt in offered:
        prompt.optional = True
    return offered


def play(state: State, move: Move, ctx: Context) -> None:
    table = state.table
    if move.verb in ("open_panel", "close_panel"):
        table.panel_open = move.verb == "open_panel"
        return
    ctx.announce(HostActed(move.verb, move.many("who", int) if "who" in move.answers else []))
    memento, table.memento = table.memento, None
    if move.verb in _EDITS:
        _edit(state, move, ctx)
    elif memento and move.verb == "undo":
        _restore(table, memento)
    else:
        proceedings.HANDLERS[move.verb](state, move, ctx)
    carry_on(state, ctx)


def _edit(state: State, move: Move, ctx: Context) -> None:
    table = state.table
    camp_before = table.inside()
    memento = Memento(
        deepcopy(table.characters),
        list(table.stock.drawn),
        table.catastrophe,
        table.shelter,
        table.places,
    )
    _EDITS[move.verb](table, move, ctx)
    # A change of camp may close a ballot or let an ability through, and that cannot be undone.
    if table.inside() == camp_before or not stacked(state, *UNDECIDED, Reaction):
        table.memento = memento


def _restore(table: Table, memento: Memento) -> None:
    table.characters = memento.characters
    # What was drawn in the meantime has been seen, so it goes to the discards.
    drawn = memento.drawn
    table.stock = Stock(drawn, [card for card in table.stock.seen() if card not in drawn])
    table.catastrophe = memento.catastrophe
    table.shelter = memento.shelter
    table.places = memento.places
