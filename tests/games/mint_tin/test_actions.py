"""What a 7 buys. Teams read: d down, S standing, I inside, R recon, r fallen recon, x gone."""

import pytest

from tests.games.mint_tin.race import Race


def test_each_team_starts_with_one_standing_and_can_only_roll():
    race = Race()
    assert race.teams == "Sdddd Sdddd"
    assert race.verbs(0) == race.verbs(1) == {"roll"}


@pytest.mark.parametrize(
    ("before", "action", "meep", "after"),
    [
        ("ddddd Sdddd", "stand", 2, "ddSdd Sdddd"),
        ("IRRdd Sdddd", "stand", 3, "IRRSd Sdddd"),
        ("Sdddd Sdddd", "help", 1, "SSddd Sdddd"),
        ("Sdddd Sdddd", "enter", 0, "Idddd Sdddd"),
        ("IIISd IIIdd", "enter", 3, "IIIId IIIdd"),
        ("Sdddd Sdddd", "knock", 5, "Sdddd ddddd"),
        ("Idddd Idddd", "toss", 5, "Idddd Sdddd"),
        ("IIIdd IIIId", "toss", 8, "IIIdd IIISd"),
        ("IIddd Sdddd", "scout", None, "RRddd Sdddd"),
        ("IIddd RRddd", "scout", None, "RRddd RRddd"),
        ("rrddd Sdddd", "rally", 1, "rRddd Sdddd"),
        ("Sdddd RRddd", "trip", 6, "Sdddd Rrddd"),
        ("RRddd IIIII", "haul", None, "IIddd IIIII"),
    ],
)
def test_an_action_moves_its_meeps_and_spends_the_seven(before, action, meep, after):
    race = Race(before).seven(0)
    race.do(0, action, **({} if meep is None else {"meep": meep}))
    assert race.teams == after
    assert race.verbs(0) == {"roll"}
    assert race.events("acted")[0]["action"] == action


@pytest.mark.parametrize(
    ("teams", "box", "action"),
    [
        pytest.param("Sdddd Sdddd", None, "stand", id="stand with one already standing"),
        pytest.param("IRRdd Sdddd", None, "help", id="help from inside or from recon"),
        pytest.param("Srrxx Sdddd", None, "help", id="help a fallen scout"),
        pytest.param("ddddd Sdddd", None, "enter", id="enter lying down"),
        pytest.param("IIISd IIIId", None, "enter", id="enter a full shelter"),
        pytest.param("IRRdd Sdddd", None, "knock", id="knock with none standing outside"),
        pytest.param("Sdddd IRRdd", None, "knock", id="knock with no one to knock"),
        pytest.param("SRRdd Idddd", None, "toss", id="toss with none inside"),
        pytest.param("ISSSS Sdddd", None, "scout", id="scout with one inside"),
        pytest.param("IIIRr Sdddd", None, "scout", id="scout with a pair out"),
        pytest.param("IIddd Sdddd", 1, "scout", id="scout once a box is in"),
        pytest.param("RRddd rrddd", None, "rally", id="rally with no scout of its own down"),
        pytest.param("IRRdd RRddd", None, "trip", id="trip with none standing outside"),
        pytest.param("Sdddd rrddd", None, "trip", id="trip the fallen"),
        pytest.param("Rrddd Sdddd", None, "haul", id="haul with a scout down"),
        pytest.param("RRIdd IIIII", None, "haul", id="haul into one free place"),
        pytest.param("IIIII Sdddd", None, "seal", id="seal with no box"),
        pytest.param("IIISS Sdddd", 0, "seal", id="seal with three"),
        pytest.param("IIIRR Sdddd", 1, "seal", id="seal counting scouts"),
    ],
)
def test_an_action_needs_its_conditions(teams, box, action):
    assert action not in Race(teams, box).seven(0).verbs(0)


def test_only_the_right_meeps_can_be_chosen():
    race = Race("SIdRr SIdRr").seven(1)
    chosen = {p.verb: p.options("meep") for p in race.match.prompts(1) if p.fields}
    assert chosen == {
        "help": [7],
        "enter": [5],
        "knock": [0],
        "toss": [1],
        "rally": [9],
        "trip": [3],
    }


def test_a_pair_already_out_may_bring_in_the_second_box():
    race = Race("RRddd IIddd", box=1).seven(0)
    race.do(0, "haul")
    assert [team.box_in for team in race.public.teams] == [True, True]


@pytest.mark.parametrize("box", [0, 1])
def test_four_inside_and_anyones_box_win(box):
    race = Race("IIIdd IIIId", box).seven(1)
    race.do(1, "seal")
    assert race.public.ending == "sealed"
    assert race.events()[-1] == {"type": "game_over", "winners": [1]}
