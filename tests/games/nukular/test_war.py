from tests.games.nukular.scene import Scene


def test_the_escalator_finishes_the_turn_and_the_others_get_a_last_bomb():
    game = Scene("blind_bomb", "blind_bomb blind_bomb", "", "open_bomb insult")
    game.set(aggro=17)
    game.do(0, "program", "blind_bomb")
    assert game.events("war") == [{"type": "war", "who": 0}]
    assert len(game.hand(0)) == 2
    game.do(1, "program", "blind_bomb")
    game.do(2, "done")
    assert not game.offered(3, "play")
    game.do(3, "program", "open_bomb", slot=0)
    assert [bomb.owner for bomb in game.public.bombs] == [0, 1, 3]
    assert (game.hand(1), game.public.aggro) == (["blind_bomb"], 18)
    assert (game.public.moment, game.public.active) == ("red_turn", 0)


def test_red_cards_go_one_a_turn_unanswered_and_a_pass_is_final():
    game = Scene("bunker bunker bunker", "bunker denial", "bunker")
    game.go_to_war()
    game.do(0, "play", "bunker")
    game.do(1, "done")
    game.do(2, "play", "bunker")
    game.do(0, "play", "bunker")
    game.do(2, "done")
    game.do(0, "play", "bunker")
    assert [despot.bunkers for despot in game.public.despots] == [3, 0, 1]
    game.do(0, "done")
    assert game.match.winners == [0, 1, 2]


def test_a_red_turn_left_for_twenty_seconds_lays_a_bunker_or_passes():
    game = Scene("bunker", "missile", "")
    game.plant(2, 0)
    game.go_to_war()
    game.elapse(40_000)
    assert [(d.bunkers, d.passed) for d in game.public.despots[:2]] == [(1, False), (0, True)]


def test_a_missile_shoots_down_a_bomb_and_its_target_stays_hidden():
    game = Scene("missile", "", "")
    game.plant(1, 0)
    game.go_to_war()
    game.play(0, "missile", bomb=1)
    game.finish()
    assert game.match.winners == [0, 1, 2]
    assert game.events("struck") == game.events("saw_target", 0) == []


def test_a_jammer_draws_a_new_target_that_the_bombs_owner_does_not_know():
    game = Scene("jammer", "", "")
    game.plant(1, 0)
    game.go_to_war()
    game.stack_target(2)
    game.play(0, "jammer", bomb=1)
    assert (game.knows(0), game.knows(1)) == ({1: 2}, {})
    game.finish()
    assert game.match.winners == [0, 1]


def test_bombs_land_one_per_player_per_lap_from_the_escalator_oldest_first():
    game = Scene("", "", "")
    for owner in (0, 0, 2, 1, 0, 2):
        game.plant(owner, 0)
    game.do(0, "done")
    game.go_to_war()
    game.finish()
    assert game.public.escalator == 1
    assert [event["bomb"] for event in game.events("struck")] == [4, 3, 1, 6, 2, 5]


def test_a_bunker_stops_one_bomb_for_its_owner_only():
    game = Scene("bunker", "", "")
    for who in (1, 0, 0, 0):
        game.plant(2, who)
    game.go_to_war()
    game.play(0, "bunker")
    game.finish()
    outcomes = [event["outcome"] for event in game.events("struck")]
    assert outcomes == ["killed", "bunker", "killed", "rubble"]
    assert [event["who"] for event in game.events("killed")] == [1, 0]
    assert game.match.winners == [2]


def test_the_dead_still_fire_and_if_all_die_no_one_wins():
    game = Scene("", "", "")
    for owner in range(3):
        game.plant(owner, (owner + 1) % 3)
    game.go_to_war()
    game.finish()
    kills = [(event["by"], event["who"]) for event in game.events("killed")]
    assert kills == [(0, 1), (1, 2), (2, 0)]
    assert game.events()[-1] == {"type": "game_over", "winners": []}


def big_bang(**options):
    """The first of three bombs has landed. Seat 0 owns it, and seat 2 the second."""
    game = Scene("", "", "", **options)
    for owner in (0, 2, 0):
        game.plant(owner, 1)
    game.go_to_war()
    for _ in range(3):
        game.all_pass()
    return game


def test_the_big_bang_shows_one_target_at_a_time_until_all_have_seen_it():
    game = big_bang()
    assert (len(game.public.strikes), game.knows(None)) == (1, {})
    game.all_pass()
    assert len(game.public.strikes) == 2
    game.elapse(4000)
    assert len(game.public.strikes) == 3


def test_an_untimed_big_bang_waits_for_each_bombs_owner_or_for_the_host():
    game = big_bang(pace="untimed")
    assert (game.match.deadline, game.public.waiting) == (None, [0])
    game.do(0, "done")
    assert (game.match.deadline, game.public.waiting) == (None, [2])
    game.skip()
    game.do(0, "done")
    assert game.match.over
