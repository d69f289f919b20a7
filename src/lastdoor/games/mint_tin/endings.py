"""How a game stops. Only a sealed shelter has a winner."""

from lastdoor.engine import Context
from lastdoor.games.mint_tin.events import Ended
from lastdoor.games.mint_tin.table import Ending, Table


def end(table: Table, ending: Ending, ctx: Context) -> None:
    table.ending = ending
    table.monster.attack = None
    for team in table.teams:
        team.seven = None
    ctx.announce(Ended(ending))
