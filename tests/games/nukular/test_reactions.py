import pytest

from tests.games.nukular.scene import Scene


def test_a_window_opens_for_all_the_others_whatever_they_hold():
    game = Scene("insult denial", "", "denial")
    game.do(0, "play", "insult")
    assert game.public.waiting == [1, 2]
    assert game.match.prompts(0) == []
    game.do(2, "done")
    assert (game.public.aggro, game.match.prompts(2)) == (9, [])
    game.do(1, "done")
    assert (game.public.aggro, game.public.moment) == (10, "turn")


@pytest.mark.parametrize("pace", ["book", "untimed"])
def test_a_window_closes_after_five_seconds(pace):
    game = Scene("insult", "", "", pace=pace)
    game.do(0, "play", "insult")
    game.elapse(4999)
    assert game.public.aggro == 9
    game.elapse(1)
    assert game.public.aggro == 10


def test_a_window_costs_the_turn_none_of_its_time():
    game = Scene("insult", "", "")
    game.do(0, "play", "insult")
    game.elapse(5000)
    assert game.match.deadline == 65_000


@pytest.mark.parametrize(("denials", "aggro"), [(1, 9), (2, 10), (3, 9)])
def test_a_cancel_of_a_cancel_lets_the_card_through(denials, aggro):
    game = Scene("insult denial", "denial", "denial")
    game.do(0, "play", "insult")
    for seat in [1, 0, 2][:denials]:
        game.do(seat, "play", "denial")
        assert seat not in game.public.waiting
    assert (game.public.outlook is not None) == (aggro == 10)
    game.all_pass()
    assert game.public.aggro == aggro
    assert "insult" not in game.hand(0)


def test_someone_who_passed_on_a_card_may_still_answer_the_answer():
    game = Scene("insult", "denial", "denial")
    game.do(0, "play", "insult")
    game.do(1, "done")
    game.do(2, "play", "denial")
    game.play(1, "denial")
    assert game.events("cancelled") == [{"type": "cancelled", "who": 2, "deed": "denial", "by": 1}]


def scapegoated_heist():
    game = Scene("heist", "scapegoat bunker", "denial scapegoat")
    game.do(0, "play", "heist", who=1)
    game.do(1, "play", "scapegoat")
    assert game.offered(1, "redirect").options("who") == [2]
    game.do(1, "redirect", who=2)
    return game


def test_a_scapegoat_sends_a_card_to_another_victim():
    game = scapegoated_heist()
    assert not game.offered(2, "play", "scapegoat")
    game.all_pass()
    assert [event["victim"] for event in game.events("stole")] == [2]


def test_a_cancelled_scapegoat_leaves_the_card_as_it_was_played():
    game = scapegoated_heist()
    game.play(2, "denial")
    assert game.hand(0) == ["bunker"]


def test_a_scapegoat_sends_sabotage_to_another_bomb():
    game = Scene("sabotage", "scapegoat", "")
    game.plant(1, 0)
    game.plant(2, 0)
    game.do(0, "play", "sabotage", bomb=1, slot=1)
    game.do(1, "play", "scapegoat")
    game.do(1, "redirect", bomb=2)
    game.all_pass()
    assert game.knows(1) == {1: 0, 2: 1}


def test_a_scapegoat_can_take_the_overtime():
    game = Scene("overtime", "scapegoat", "")
    game.stack("spy", "bunker")
    game.do(0, "play", "overtime")
    game.do(1, "play", "scapegoat")
    game.do(1, "redirect", who=1)
    game.all_pass()
    assert (game.hand(0), game.hand(1)) == ([], ["spy", "bunker"])


def test_an_insult_cannot_be_redirected():
    game = Scene("insult", "scapegoat", "")
    game.do(0, "play", "insult")
    assert [prompt.verb for prompt in game.match.prompts(1)] == ["done"]


def test_programming_cannot_be_answered():
    game = Scene("blind_bomb", "denial", "")
    game.do(0, "program", "blind_bomb")
    assert (game.public.moment, len(game.public.bombs)) == ("turn", 1)
