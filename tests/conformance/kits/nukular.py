from collections import Counter

import msgspec

from lastdoor.games.nukular.bombs import Aiming
from lastdoor.games.nukular.box import BOX, RED
from lastdoor.games.nukular.cold_war import Turn

TABLES = [(3, {}), (4, {"pace": "untimed"}), (5, {"pace": "quick"}), (6, {})]


def check(state):
    table = state.table
    if table.phase == "choosing":
        return
    cards = table.actions.cards + table.actions.discards + table.played
    cards += [card for despot in table.despots for card in despot.hand]
    cards += [bomb.card for bomb in table.bombs]
    cards += ["secret_bomb"] * isinstance(state.step, Aiming)
    assert Counter(cards) == BOX.cards
    assert len(cards) == 88

    targets = table.targets.cards + table.targets.discards + table.display
    targets += [bomb.aim.target for bomb in table.bombs if not bomb.aim.chalked]
    seats = range(len(table.despots))
    assert Counter(target.who for target in targets) == dict.fromkeys(seats, 7)
    assert len(table.display) == len(seats)

    assert table.aggro <= 18
    assert table.phase == "cold_war" or table.aggro == 18
    assert table.phase == "big_bang" or all(despot.alive for despot in table.despots)
    assert not (isinstance(state.step, Turn) and table.chain)


def redeal(state, viewer, chance):
    table = state.table
    others = [despot for seat, despot in enumerate(table.despots) if seat != viewer]
    _mix([table.actions.cards, table.actions.discards, *(other.hand for other in others)], chance)
    for other in others:
        other.take([])
        other.glimpses = [
            msgspec.structs.replace(seen, cards=chance.sample(BOX.cards, 3))
            for seen in other.glimpses
        ]

    aims = [bomb.aim for bomb in table.bombs if not _knows(viewer, bomb.aim)]
    under = [aim.target for aim in aims]
    if _searching(state, viewer):
        _mix([table.targets.cards], chance)
        _mix([under, table.targets.discards], chance)
    else:
        _mix([under, table.targets.discards, table.targets.cards], chance)
    for aim, target in zip(aims, under, strict=True):
        aim.target = target


def _mix(piles, chance):
    pool = chance.shuffled([card for pile in piles for card in pile])
    for pile in piles:
        pile[:] = [pool.pop() for _ in pile]


def _knows(viewer, aim):
    return aim.open or viewer in aim.seen_by


def _searching(state, viewer):
    return isinstance(state.step, Aiming) and state.step.seat == viewer


def shows_hidden(before, after, viewer):
    old, new = before.table, after.table
    if viewer is not None:
        was, now = old.despots[viewer], new.despots[viewer]
        if Counter(now.hand) - Counter(was.hand) or now.glimpses != was.glimpses:
            return True
    return bool(
        _known_targets(new, viewer) - _known_targets(old, viewer)
        or new.display != old.display
        or new.strikes != old.strikes
        or _searching(after, viewer)
        # A red turn that runs out lays a bunker from the hand.
        or _bunkers(new) > _bunkers(old)
    )


def _known_targets(table, viewer):
    return {(bomb.number, bomb.aim.target) for bomb in table.bombs if _knows(viewer, bomb.aim)}


def _bunkers(table):
    return sum(despot.bunkers for despot in table.despots)


def hidden(state, viewer):
    """Cards have no ids, only kinds. But until the war no red card is ever shown to a watcher."""
    return RED if viewer is None and state.table.phase in ("cold_war", "last_bombs") else ()
