import pytest

from tests.games.nukular.scene import GAME
from tests.scenario import Scenario


def test_despots_are_chosen_in_turn_and_only_once():
    game = Scenario(GAME, 3)
    first = game.public.first
    second = (first + 1) % 3
    assert len(game.offered(first, "choose").options("despot")) == 8
    assert not game.offered(second, "choose")
    game.do(first, "choose", despot="tortoise")
    free = game.offered(second, "choose").options("despot")
    assert len(free) == 7
    assert "tortoise" not in free


def test_anyone_may_be_first():
    assert {Scenario(GAME, 4, seed).public.first for seed in range(30)} == {0, 1, 2, 3}


@pytest.mark.parametrize(("players", "start"), [(3, 9), (4, 6), (5, 3), (6, 0)])
def test_the_table_is_laid_for_those_present(players, start):
    game = Scenario(GAME, players)
    game.skip_until(lambda: game.public.phase == "cold_war")
    seats = list(range(players))
    assert [len(game.private(seat).hand) for seat in seats] == [6] * players
    assert [target.who for target in game.public.display] == seats
    assert sorted(target.who for target in game.state.table.targets.cards) == sorted(seats * 6)
    assert sum(target.bonus != "none" for target in game.state.table.targets.cards) == 2 * players
    assert game.public.aggro == start
    assert game.public.active == game.public.first
