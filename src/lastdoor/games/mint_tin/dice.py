"""Rolling, and the life of a 7: it is spent, dropped or lapses before its owner rolls again."""

from lastdoor.engine import Context, Prompt
from lastdoor.engine.prompts import scoped
from lastdoor.games.mint_tin import actions, monster
from lastdoor.games.mint_tin.events import Action, Rolled, SevenLost
from lastdoor.games.mint_tin.table import SEVEN_LASTS, STALL_AFTER, Seven, Table, Turn, rival


def prompts(table: Table, seat: int) -> list[Prompt]:
    """Keys count the seat's own 7s, and nothing else.

    So a held button may resend one key until a 7 stops it, the rival's moves void no tap, and a
    tap that comes too late for one 7 cannot spend the next.
    """
    team = table.teams[seat]
    if table.monster.attack or (table.turn and table.turn.seat != seat):
        return []
    if not team.seven:
        return scoped(team.sevens, [Prompt("roll", not_before=team.ready_at)])
    uses = actions.prompts(table, seat)
    return scoped(team.sevens, [*uses, Prompt("drop", optional=bool(uses))])


def roll(table: Table, seat: int, ctx: Context) -> None:
    team = table.teams[seat]
    first, second = team.dice = ctx.chance.between(1, 6), ctx.chance.between(1, 6)
    team.rolls += 1
    team.ready_at = ctx.now + table.options.cooldown
    ctx.announce(Rolled(seat, team.dice))
    if first + second == 7:
        team.sevens += 1
        team.seven = Seven(table.limit(ctx.now, SEVEN_LASTS))
        return
    _finish_roll(table, seat, ctx)
    if first == second:
        monster.hear_double(table, seat, first, ctx)


def spend_seven(table: Table, seat: int, action: Action, meeps: list[int], ctx: Context) -> None:
    _finish_roll(table, seat, ctx)
    table.stalls_at = ctx.now + STALL_AFTER
    actions.take(table, seat, action, meeps, ctx)


def lose_seven(table: Table, seat: int, ctx: Context, *, lapsed: bool) -> None:
    _finish_roll(table, seat, ctx)
    ctx.announce(SevenLost(seat, lapsed))


def _finish_roll(table: Table, seat: int, ctx: Context) -> None:
    table.teams[seat].seven = None
    if table.turn:
        table.turn = Turn(rival(seat), ctx.now)
