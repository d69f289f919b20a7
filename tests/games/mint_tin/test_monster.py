"""The monster's track in each mode, the sacrifice, and the endings that both players lose."""

import pytest

from tests.games.mint_tin.race import Race


def attacked(teams="SIdRR SIddd", **options):
    return Race(teams, die=1, **options).roll(0, 1, 1)


def test_in_uhoh_the_first_box_wakes_the_monster():
    race = Race("RRddd Sdddd").roll(0, 6, 6)
    assert (race.public.monster.awake, race.public.monster.die) == (False, 6)
    race.seven(0).do(0, "haul")
    assert len(race.events("monster_woke")) == 1
    assert race.roll(1, 6, 6).public.monster.die == 5


def test_in_omg_either_players_matching_double_turns_the_die_from_the_start():
    race = Race(mode="omg")
    race.roll(0, 5, 5).roll(1, 1, 1).roll(0, 6, 5)
    assert race.public.monster.die == 6
    for face in (6, 5, 4, 3, 2):
        assert race.roll(face % 2, face, face).public.monster.die == face - 1
    assert not race.public.monster.attacking


def test_in_cra_cra_any_double_turns_the_die_but_only_ones_attack():
    race = Race(mode="cra-cra")
    dice = [race.roll(0, face, face).public.monster.die for face in (2, 1, 6, 6, 1, 4)]
    assert dice == [5, 4, 3, 2, 1, 1]
    assert not race.public.monster.attacking
    assert race.roll(0, 1, 1).public.monster.attacking


def test_an_attack_stops_play_and_with_no_offer_both_lose():
    race = attacked()
    assert race.verbs(0) == race.verbs(1) == {"sacrifice", "decline"}
    race.elapse(4999)
    assert not race.match.over
    race.elapse(1)
    assert (race.public.ending, race.match.winners) == ("eaten", [])


def test_skip_declines_the_sacrifice():
    race = attacked()
    race.skip()
    assert race.public.ending == "eaten"


def test_the_monster_does_not_wait_once_both_have_declined():
    race = attacked()
    race.do(0, "decline")
    assert race.verbs(0) == {"sacrifice"}
    race.do(1, "decline")
    assert race.public.ending == "eaten"


def test_the_monster_does_not_wait_when_there_is_no_one_to_give():
    assert attacked("RRddd ddddd").public.ending == "eaten"


def test_a_hero_stands_outside_or_is_in_the_shelter():
    assert attacked().offered(0, "sacrifice").options("meep") == [0, 1]


def test_a_hero_is_gone_for_good_and_the_next_ones_attack_again():
    race = attacked()
    race.do(1, "sacrifice", meep=6)
    assert (race.teams, race.public.monster.die) == ("SIdRR Sxddd", 1)
    assert race.roll(1, 1, 1).public.monster.attacking


def test_only_the_first_offer_counts():
    race = attacked()
    in_flight = race.offered(0, "sacrifice")
    race.do(1, "sacrifice", meep=5)
    assert race.refusal(0, in_flight, meep=[0]) == "not_offered"


def test_a_seven_keeps_its_time_and_its_key_through_an_attack():
    race = Race(die=1).seven(1)
    enter = race.offered(1, "enter")
    race.elapse(3000)
    race.roll(0, 1, 1).elapse(4000)
    race.do(0, "sacrifice", meep=0)
    race.elapse(1999)
    assert race.offered(1, "enter").key == enter.key
    race.elapse(1)
    assert "enter" not in race.verbs(1)


def test_a_meep_given_in_advance_absorbs_one_attack():
    assert "sacrifice" not in Race(die=2).verbs(0)
    race = Race("SSddd Sdddd", die=1)
    race.do(0, "sacrifice", meep=0)
    assert "sacrifice" not in race.verbs(0) | race.verbs(1)
    assert not race.roll(1, 1, 1).public.monster.attacking
    assert race.events("monster_fed") == [{"type": "monster_fed", "meep": 0}]
    assert race.roll(1, 1, 1).public.monster.attacking


@pytest.mark.parametrize("team", ["xIIII", "xIIIx", "xIxxx"])
def test_a_gift_that_leaves_a_team_under_four_needs_a_confirmation(team):
    race = attacked(f"{team} Sdddd")
    assert race.refusal(0, race.offered(0, "sacrifice"), meep=[1]) == "bad_answer"
    race.do(0, "sacrifice", meep=1, sure=True)
    assert not race.match.over


def test_both_lose_when_both_teams_are_under_four():
    race = attacked("xxIII xSddd")
    race.do(1, "sacrifice", meep=6, sure=True)
    assert (race.public.ending, race.match.winners) == ("too_few", [])


@pytest.mark.parametrize(("waited", "over"), [(60_000, False), (180_000, True)])
def test_in_turns_an_attack_waits_for_an_answer_but_not_for_ever(waited, over):
    race = Race(die=1, play="turns")
    race.roll(race.public.turn, 1, 1).elapse(waited)
    assert race.match.over == over
