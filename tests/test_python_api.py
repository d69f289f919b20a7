import json

import pytest

import lastdoor
from lastdoor.cli import main


def test_play_gives_the_game_that_simulate_does_for_the_same_seed(capsys):
    with pytest.raises(SystemExit):
        main(["simulate", "nukular", "--players", "3", "--seed", "5", "--json"])
    printed = json.loads(capsys.readouterr().out)
    outcome = lastdoor.play("nukular", ["smart"] * 3, seed=5)
    assert outcome == lastdoor.Outcome(printed["winners"], printed["events"])


def test_a_player_who_never_moves_sees_only_their_own_frame_and_stalls_no_one():
    frames = []
    outcome = lastdoor.play(
        "bunker", ["random", frames.append, "random", "random"], options={"pace": "untimed"}
    )
    assert outcome.events[-1]["type"] == "game_over"
    (hand,) = frames[0]["private"]["hands"]
    assert hand["who"] == frames[0]["me"]["seat"] == 1
    assert lastdoor.cards("bunker")[frames[0]["public"]["catastrophe"]]["deck"] == "catastrophe"


@pytest.mark.parametrize(
    ("game", "players", "code"),
    [
        ("chess", ["smart"] * 2, "unknown_game"),
        ("mint-tin", ["smart"], "player_count"),
        ("mint-tin", ["smart", "clever"], "bad_bots"),
        ("mint-tin", ["smart", None], "bad_bots"),
        ("mint-tin", 2, "bad_request"),
        ("mint-tin", ["smart", lambda _: {"prompt": "cheat"}], "not_offered"),
        ("mint-tin", ["smart", lambda _: "roll"], "bad_request"),
    ],
)
def test_bad_input_is_a_refusal(game, players, code):
    with pytest.raises(lastdoor.Refusal) as raised:
        lastdoor.play(game, players)
    assert raised.value.code == code


@pytest.mark.parametrize("given", [{"options": [1]}, {"seed": "a"}, {"seed": None}])
def test_an_argument_of_the_wrong_type_is_refused_by_name(given):
    with pytest.raises(lastdoor.Refusal, match=next(iter(given))):
        lastdoor.play("mint-tin", ["smart"] * 2, **given)


def test_a_language_that_the_cards_lack_gets_english():
    assert (
        lastdoor.cards("bunker", "de") == lastdoor.cards("bunker") != lastdoor.cards("bunker", "uk")
    )


def test_the_package_lists_its_api_and_nothing_else():
    assert dir(lastdoor) == ["Outcome", "Refusal", "__version__", "cards", "play"]
