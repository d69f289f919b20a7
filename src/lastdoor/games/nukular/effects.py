"""What each card and ability does once nothing stands in its way."""

from collections.abc import Callable

from lastdoor.engine import Context
from lastdoor.games.nukular import events
from lastdoor.games.nukular.box import BOMBS, Card, Deed
from lastdoor.games.nukular.table import Action, Aim, Bomb, Glimpse, Table

Effect = Callable[[Table, Action, Context], None]


def draw(table: Table, seat: int, count: int, ctx: Context) -> None:
    _receive(table, seat, table.actions.draw(count, ctx.chance), ctx)


def steal(table: Table, seat: int, victim: int, count: int, ctx: Context) -> None:
    hand = table.despots[victim].hand
    cards = [hand.pop(ctx.chance.below(len(hand))) for _ in range(min(count, len(hand)))]
    table.despots[seat].take(cards)
    ctx.announce(events.Stole(seat, victim, len(cards)))
    ctx.whisper(events.Gained(cards), seat)
    ctx.whisper(events.Lost(cards), victim)


def look(bomb: Bomb, seat: int, ctx: Context) -> None:
    if seat not in bomb.aim.seen_by:
        bomb.aim.seen_by.append(seat)
    ctx.whisper(events.SawTarget(bomb.number, bomb.aim.target.who), seat)


def _receive(table: Table, seat: int, cards: list[Card], ctx: Context) -> None:
    table.despots[seat].take(cards)
    ctx.announce(events.Drew(seat, len(cards)))
    if cards:
        ctx.whisper(events.Gained(cards), seat)


def _subject(action: Action) -> int:
    return action.by if action.who is None else action.who


def _drawing(count: int) -> Effect:
    return lambda table, action, ctx: draw(table, _subject(action), count, ctx)


def _stealing(count: int) -> Effect:
    return lambda table, action, ctx: steal(table, action.by, _subject(action), count, ctx)


def _look_at_bombs(table: Table, action: Action, ctx: Context) -> None:
    for number in action.bombs:
        look(table.bomb(number), action.by, ctx)


def _see_hand(table: Table, action: Action, ctx: Context) -> None:
    spy, who = table.despots[action.by], _subject(action)
    cards = list(table.despots[who].hand)
    spy.glimpses = [glimpse for glimpse in spy.glimpses if glimpse.who != who]
    spy.glimpses.append(Glimpse(who, table.round, cards))
    ctx.whisper(events.SawHand(who, cards), action.by)


def _exchange_target(table: Table, action: Action, ctx: Context) -> None:
    assert action.slot is not None
    bomb = table.bomb(action.bombs[0])
    old, bomb.aim = bomb.aim, table.take_from_display(action.slot, action.by, ctx.chance)
    table.targets.discards.append(old.target)
    ctx.announce(events.Sabotaged(action.by, bomb.number, bomb.aim.target.who))


def _raise_tension(table: Table, action: Action, ctx: Context) -> None:
    table.aggro += 1
    ctx.announce(events.Tension(table.aggro, action.by))


def _build_bunker(table: Table, action: Action, ctx: Context) -> None:
    table.despots[action.by].bunkers += 1


def _shoot_down(table: Table, action: Action, ctx: Context) -> None:
    table.scrap(table.bomb(action.bombs[0]))


def _scramble_target(table: Table, action: Action, ctx: Context) -> None:
    bomb = table.bomb(action.bombs[0])
    old, bomb.aim = bomb.aim, Aim(table.draw_target(ctx.chance))
    table.targets.discards.append(old.target)
    look(bomb, action.by, ctx)


def _swap_targets(table: Table, action: Action, ctx: Context) -> None:
    one, other = map(table.bomb, action.bombs)
    one.aim, other.aim = other.aim, one.aim


def _fetch_bomb(table: Table, action: Action, ctx: Context) -> None:
    found: list[Card] = []
    for cards in (table.actions.cards, table.actions.discards):
        places = [place for place, card in enumerate(cards) if card in BOMBS]
        if places and not found:
            found.append(cards.pop(ctx.chance.choice(places)))
    _receive(table, action.by, found, ctx)


def _allow_second_bomb(table: Table, action: Action, ctx: Context) -> None:
    table.launches += 1


# Green cards and the veto act on other cards, not on the table: see `reactions`.
_EFFECTS: dict[Deed, Effect] = {
    "spy": _look_at_bombs,
    "wiretap": _see_hand,
    "sabotage": _exchange_target,
    "heist": _stealing(1),
    "overtime": _drawing(2),
    "insult": _raise_tension,
    "bunker": _build_bunker,
    "missile": _shoot_down,
    "jammer": _scramble_target,
    "stockpile": _fetch_bomb,
    "surveil": _look_at_bombs,
    "swap": _swap_targets,
    "plan": _drawing(3),
    "plunder": _stealing(2),
    "tantrum": _allow_second_bomb,
    "shell": _build_bunker,
}


def take_effect(table: Table, action: Action, ctx: Context) -> None:
    _EFFECTS[action.deed](table, action, ctx)
