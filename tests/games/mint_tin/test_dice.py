"""The cooldown, the life of a 7, and commands that cross on the way."""

import pytest

from tests.games.mint_tin.race import Race


@pytest.mark.parametrize("cooldown", [500, 1000, 2000])
def test_a_roll_during_the_cooldown_is_refused(cooldown):
    race = Race(cooldown=cooldown).roll(0, 1, 2)
    race.elapse(cooldown - 1)
    assert race.refusal(0, race.offered(0, "roll")) == "too_soon"
    race.do(1, "roll")
    race.elapse(1)
    race.do(0, "roll")
    assert [event["who"] for event in race.events("rolled")] == [0, 1, 0]


def test_spending_a_seven_does_not_cut_the_cooldown():
    race = Race().seven(0)
    race.do(0, "enter", meep=0)
    assert race.refusal(0, race.offered(0, "roll")) == "too_soon"


def test_a_held_button_rolls_on_one_key_until_a_seven_stops_it():
    race = Race()
    held = race.offered(0, "roll")
    race.roll(0, 1, 2).seven(1).do(1, "knock", meep=0)
    assert race.offered(0, "roll").key == held.key
    race.seven(0).elapse(1000)
    assert race.refusal(0, held) == "not_offered"
    assert race.public.teams[0].seven


def test_a_seven_lapses_after_five_seconds():
    race = Race().seven(0)
    race.elapse(2000)
    race.seven(1).elapse(2999)
    assert "enter" in race.verbs(0)
    race.elapse(1)
    assert race.verbs(0) == {"roll"}
    assert "enter" in race.verbs(1)
    assert race.events("seven_lost") == [{"type": "seven_lost", "who": 0, "lapsed": True}]


def test_a_dropped_seven_is_gone():
    race = Race().seven(0)
    race.do(0, "drop")
    assert (race.teams, race.verbs(0)) == ("Sdddd Sdddd", {"roll"})


def test_a_late_tap_finds_no_seven_and_cannot_spend_the_next():
    race = Race().seven(0)
    late = race.offered(0, "enter")
    race.elapse(5000)
    assert race.refusal(0, late, meep=[0]) == "not_offered"
    race.seven(0)
    assert race.refusal(0, late, meep=[0]) == "not_offered"


@pytest.mark.parametrize(("first", "after"), [(0, "IIIId IIISd"), (1, "IIISd IIIId")])
def test_two_who_race_for_the_last_place_leave_one_in_it(first, after):
    race, second = Race("IIISd IIISd").seven(0).seven(1), 1 - first
    in_flight = race.offered(second, "enter")
    race.do(first, "enter", meep=first * 5 + 3)
    assert race.refusal(second, in_flight, meep=[second * 5 + 3]) == "not_offered"
    assert race.teams == after
    assert {"toss", "help"} <= race.verbs(second)


def test_a_tap_outlives_a_rivals_move_unless_its_meep_was_hit():
    race = Race("SSddd Sdddd").seven(0).seven(1)
    in_flight = race.offered(0, "enter")
    race.do(1, "knock", meep=0)
    assert race.refusal(0, in_flight, meep=[0]) == "not_an_option"
    race.send(0, in_flight, meep=[1])
    assert race.teams == "dIddd Sdddd"


def test_three_minutes_with_no_seven_spent_lose_the_game_for_both():
    race = Race()
    race.elapse(100_000)
    race.seven(0).do(0, "enter", meep=0)
    race.seven(1).do(1, "drop")
    race.elapse(179_999)
    assert not race.match.over
    race.elapse(1)
    assert (race.public.ending, race.match.winners) == ("stalled", [])


def test_turns_alternate_single_rolls_and_nothing_lapses():
    race = Race(play="turns")
    first = race.public.turn
    second = 1 - first
    assert race.verbs(second) == set()
    race.roll(first, 1, 2)
    assert race.verbs(first) == set()
    race.seven(second).elapse(60_000)
    race.do(second, "enter", meep=second * 5)
    assert (race.verbs(first), race.verbs(second)) == ({"roll"}, set())


def test_skip_rolls_for_the_player_due():
    race = Race(play="turns")
    due = race.public.turn
    race.skip()
    assert [event["who"] for event in race.events("rolled")] == [due]


def test_skip_shortens_neither_a_cooldown_nor_a_seven():
    race = Race(play="turns")
    first = race.public.turn
    race.roll(first, 1, 2).roll(1 - first, 1, 2).skip()
    assert len(race.events("rolled")) == 2
    race.seven(first).elapse(2000)
    race.skip()
    assert race.match.wait is None
    assert "enter" in race.verbs(first)
