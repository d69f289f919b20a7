"""The monster's die, its attack, and the heroes who hold it off."""

from lastdoor.engine import Context, Millis, Pick, Prompt, Text, Wait, pick
from lastdoor.engine.prompts import scoped
from lastdoor.games.mint_tin.endings import end
from lastdoor.games.mint_tin.events import (
    Declined,
    MonsterAttacked,
    MonsterFed,
    MonsterNeared,
    MonsterWoke,
    Sacrificed,
)
from lastdoor.games.mint_tin.table import (
    ATTACK_LASTS,
    NEEDED_INSIDE,
    SEATS,
    Attack,
    Table,
    survivors,
)


def wake(table: Table, ctx: Context) -> None:
    if not table.monster.awake:
        table.monster.awake = True
        ctx.announce(MonsterWoke())


def hear_double(table: Table, seat: int, face: int, ctx: Context) -> None:
    monster = table.monster
    if not monster.awake:
        return
    if monster.die == 1:
        if face == 1:
            _attack(table, seat, ctx)
    elif face == monster.die or table.options.mode == "cra-cra":
        monster.die -= 1
        ctx.announce(MonsterNeared(seat, monster.die))


def prompts(table: Table, seat: int) -> list[Prompt]:
    monster, heroes = table.monster, _heroes(table, seat)
    if monster.die > 1 or monster.bait is not None or not heroes:
        return []
    fields: list[Pick | Text] = [pick("meep", heroes)]
    if survivors(table.meeps, seat) <= NEEDED_INSIDE:
        # The giver cannot win after this one.
        fields.append(pick("sure", [True]))
    awaited = monster.attack is not None and seat not in monster.attack.declined
    asked = [Prompt("sacrifice", fields, optional=not awaited)]
    if awaited:
        asked.append(Prompt("decline"))
    # The key dies with the first offer, so that a second one, racing it, costs no meep.
    return scoped(f"hero{table.meeps.count('gone')}", asked)


def sacrifice(table: Table, seat: int, meep: int, ctx: Context) -> None:
    monster = table.monster
    table.meeps[meep] = "gone"
    ctx.announce(Sacrificed(seat, meep))
    if monster.attack:
        _resume_play(table, ctx.now - monster.attack.wait.since)
        ctx.announce(MonsterFed(meep))
    else:
        monster.bait = meep
    if all(survivors(table.meeps, team) < NEEDED_INSIDE for team in SEATS):
        end(table, "too_few", ctx)


def decline(table: Table, attack: Attack, seat: int, ctx: Context) -> None:
    attack.declined.append(seat)
    ctx.announce(Declined(seat))
    _eat_if_unopposed(table, attack, ctx)


def _attack(table: Table, seat: int, ctx: Context) -> None:
    monster = table.monster
    ctx.announce(MonsterAttacked(seat))
    if monster.bait is not None:
        ctx.announce(MonsterFed(monster.bait))
        monster.bait = None
        return
    wait = Wait(f"attack{table.rolls}", ctx.now, table.limit(ctx.now, ATTACK_LASTS))
    monster.attack = Attack(wait)
    _eat_if_unopposed(table, monster.attack, ctx)


def _eat_if_unopposed(table: Table, attack: Attack, ctx: Context) -> None:
    if all(seat in attack.declined or not _heroes(table, seat) for seat in SEATS):
        end(table, "eaten", ctx)


def _heroes(table: Table, seat: int) -> list[int]:
    return table.at(seat, "standing", "inside")


def _resume_play(table: Table, stopped_for: Millis) -> None:
    """Every clock goes on with the time that it had left."""
    table.monster.attack = None
    table.stalls_at += stopped_for
    for team in table.teams:
        team.ready_at += stopped_for
        if team.seven and team.seven.lapses_at is not None:
            team.seven.lapses_at += stopped_for
