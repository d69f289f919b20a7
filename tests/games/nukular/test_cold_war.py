import pytest

from tests.games.nukular.scene import Scene


def test_an_open_bomb_takes_its_target_from_the_display_in_view_of_all():
    game = Scene("open_bomb", "", "")
    game.stack_target(1)
    game.do(0, "program", "open_bomb", slot=2)
    assert game.knows(None) == {1: 2}
    assert [target.who for target in game.public.display] == [0, 1, 1]
    assert game.public.aggro == 10


def test_a_blind_draw_stands_even_against_its_owner_who_alone_sees_it():
    game = Scene("blind_bomb", "", "")
    game.stack_target(0)
    game.do(0, "program", "blind_bomb")
    assert (game.knows(0), game.knows(1), game.knows(None)) == ({1: 0}, {}, {})
    assert game.events("programmed")[0]["target"] is None


def test_a_secret_bomb_picks_from_the_despots_left_in_the_pile():
    game = Scene("secret_bomb", "", "")

    def drop_seat_one(state):
        pile = state.table.targets
        pile.cards = [target for target in pile.cards if target.who != 1]

    game.arrange(drop_seat_one)
    assert game.offered(0, "program").fields == []
    game.do(0, "program", "secret_bomb")
    assert game.offered(0, "aim").options("who") == [0, 2]
    game.do(0, "aim", who=2)
    assert (game.knows(0), game.knows(2)) == ({1: 2}, {})


def test_one_bomb_ends_the_turn_with_two_cards_drawn():
    game = Scene("blind_bomb blind_bomb overtime", "", "")
    game.stack("spy", "bunker")
    game.do(0, "program", "blind_bomb")
    assert game.hand(0) == ["blind_bomb", "spy", "overtime", "bunker"]
    assert game.match.prompts(0) == []
    assert game.public.active == 1


def test_any_number_of_orange_cards_may_be_played_but_no_red_or_green():
    game = Scene("insult insult insult denial bunker missile", "", "")
    for _ in range(3):
        assert [prompt.about for prompt in game.match.prompts(0)] == ["insult", None]
        game.play(0, "insult")
    assert game.public.aggro == 12


def test_a_hand_is_discarded_down_to_eight():
    game = Scene("spy " * 8, "", "")
    game.stack("bunker", "missile")
    game.do(0, "done")
    game.do(0, "discard", cards=[0, 9])
    assert game.hand(0) == ["spy"] * 7 + ["bunker"]
    assert game.public.active == 1


def test_a_turn_left_for_a_minute_plays_nothing_and_discards_at_random():
    game = Scene("blind_bomb " * 8, "", "")
    game.elapse(59_999)
    assert game.public.moment == "turn"
    game.elapse(1)
    game.skip()
    assert (len(game.hand(0)), game.public.bombs, game.public.active) == (8, [], 1)


def test_a_spy_shows_one_target_to_one_player_for_good():
    game = Scene("spy", "", "")
    game.plant(1, 2)
    game.play(0, "spy", bomb=1)
    game.do(0, "done")
    assert (game.knows(0), game.knows(2)) == ({1: 2}, {})
    assert game.events("saw_target", 2) == []


def test_a_wiretap_remembers_the_hand_as_it_was():
    game = Scene("wiretap", "spy bunker", "missile")
    game.play(0, "wiretap", who=1)
    game.give(1, "jammer")
    assert [(seen.who, seen.cards) for seen in game.private(0).glimpses] == [(1, ["spy", "bunker"])]
    assert game.events("saw_hand", 2) == []


def test_sabotage_exchanges_a_target_for_one_from_the_display():
    game = Scene("sabotage", "", "")
    game.plant(1, 0)
    game.stack_target(2)
    game.play(0, "sabotage", bomb=1, slot=1)
    assert game.knows(None) == {1: 1}
    assert [target.who for target in game.public.display] == [0, 2, 2]


def test_a_heist_moves_a_card_that_only_the_two_of_them_see():
    game = Scene("heist", "bunker", "")
    assert game.offered(0, "play", "heist").options("who") == [1]
    game.play(0, "heist", who=1)
    assert (game.hand(0), game.hand(1)) == (["bunker"], [])
    assert game.events("lost", 1) == [{"type": "lost", "cards": ["bunker"]}]
    assert "bunker" not in str(game.events(seat=2))


def test_overtime_draws_two():
    game = Scene("overtime", "", "")
    game.stack("spy", "jammer")
    game.play(0, "overtime")
    assert game.hand(0) == ["spy", "jammer"]


def test_an_insult_never_reaches_the_last_space():
    game = Scene("insult insult", "", "")
    game.set(aggro=16)
    game.play(0, "insult")
    assert game.public.aggro == 17
    assert not game.offered(0, "play", "insult")


def test_an_empty_pile_is_rebuilt_without_the_cards_played_this_turn():
    game = Scene("overtime", "", "")

    def run_out(state):
        state.table.actions.cards, state.table.actions.discards = [], ["spy"]

    game.arrange(run_out)
    game.play(0, "overtime")
    assert game.hand(0) == ["spy"]
    game.do(0, "done")
    assert game.state.table.actions.discards == ["overtime"]


@pytest.mark.parametrize(
    ("bonus", "choices", "card"), [("draw", {}, "spy"), ("steal", {"who": 1}, "bunker")]
)
def test_a_bonus_pays_once_if_its_target_is_shown(bonus, choices, card):
    game = Scene("", "bunker", "")
    game.plant(0, 2, bonus)
    game.stack("spy")
    game.do(0, "boast", 1, **choices)
    assert game.hand(0) == [card]
    assert game.knows(None) == {1: 2}
    assert not game.offered(0, "boast")


def test_only_the_owner_of_a_bonus_can_show_it():
    game = Scene("spy", "", "")
    game.plant(1, 2, "draw")
    game.plant(0, 2)
    game.play(0, "spy", bomb=1)
    assert not game.offered(0, "boast")


def test_only_a_round_without_a_bomb_moves_the_aggrometer_by_itself():
    game = Scene("", "blind_bomb", "")
    game.do(0, "done")
    game.do(1, "program", "blind_bomb")
    game.do(2, "done")
    assert (game.public.round, game.public.aggro) == (2, 10)
    game.skip_until(lambda: game.public.round == 3)
    assert game.public.aggro == 11


def test_a_quiet_round_that_ends_the_track_makes_its_last_player_the_escalator():
    game = Scene("", "", "")
    game.set(aggro=17)
    game.skip_until(lambda: game.public.phase != "cold_war")
    assert game.events("war") == [{"type": "war", "who": 2}]
