from collections import Counter

import pytest

from tests.games.bunker.play import Play

# The votes in rounds 1 to 5, and the places.
ROUNDS_TABLE = {
    4: ("00011", 2),
    5: ("00111", 2),
    6: ("00111", 3),
    7: ("01111", 3),
    8: ("01111", 4),
    9: ("01112", 4),
    10: ("01112", 5),
    11: ("01122", 5),
    12: ("01122", 6),
    13: ("01222", 6),
    14: ("01222", 7),
    15: ("02222", 7),
    16: ("02222", 8),
}
SIX = ["profession", "biology", "health", "hobby", "baggage", "facts"]


def by_round(game, kind):
    rounds = []
    for event in game.events():
        if event["type"] == "round":
            rounds.append([])
        elif event["type"] == kind:
            rounds[-1].append(event)
    return rounds


@pytest.mark.parametrize("players", ROUNDS_TABLE)
def test_the_rounds_table(players):
    votes, places = ROUNDS_TABLE[players]
    game = Play(players, goal="salvation")
    assert len(game.finish()) == game.public.places == places
    assert "".join(str(len(out)) for out in by_round(game, "expelled")) == votes


def test_the_rulebooks_example_with_seven_players():
    game = Play(7)
    for who in (1, 2, 5, 0):
        game.expel(who)
    assert game.finish() == [3, 4, 6]
    reveals = by_round(game, "revealed")
    assert [[event["who"] for event in circle] for circle in reveals] == [
        [0, 1, 2, 3, 4, 5, 6],
        [1, 2, 3, 4, 5, 6, 0],
        [2, 3, 4, 5, 6, 0],
        [3, 4, 5, 6, 0],
        [4, 6, 0, 3],
    ]
    assert {event["deck"] for event in reveals[0]} == {"profession"}
    assert game.who("explored") == [0, 1, 2, 3, 4]
    assert all(held.up for one in game.public.characters for held in one.cards)


def test_the_first_speaker_passes_over_the_expelled():
    game = Play(7)
    game.expel(2)
    assert game.reach("explore").public.phase.who == 3


def test_the_explorer_picks_the_pair():
    game = Play(4).reach("explore")
    assert game.offered(1, "explore") is None
    game.do(0, "explore", pair=3)
    assert [bool(find) for find in game.public.finds] == [False, False, False, True, False]


def test_a_speech_ended_early_leaves_the_next_its_whole_time():
    game = Play(4).reach("speech")
    game.elapse(20_000)
    assert game.offered(0, "done") is None
    game.do(0, "reveal", deck="profession")
    game.do(0, "done")
    game.elapse(29_999)
    assert game.public.phase.who == 1
    game.elapse(1)
    assert game.public.phase.who == 2
    assert game.who("revealed") == [0, 1]


@pytest.mark.parametrize(
    ("pace", "limit"),
    [("book", 30_000), ("quick", 15_000), ("relaxed", 60_000), ("untimed", None)],
)
def test_the_pace_sets_a_speechs_length(pace, limit):
    assert Play(4, pace=pace).reach("speech").match.wait.until == limit


def test_an_untimed_wait_ends_when_everyone_is_done():
    game = Play(4, pace="untimed").reach("discussion")
    for seat in game.seats:
        assert game.phase == "discussion"
        game.do(seat, "done")
    assert game.phase == "ballot"


@pytest.mark.parametrize(
    ("extra", "due"),
    [
        ([], [1, 1, 1, 1, 1]),
        (["phobia"], [2, 1, 1, 1, 1]),
        (["phobia", "superpower"], [2, 2, 1, 1, 1]),
        (["phobia", "superpower", "personality"], [2, 2, 2, 1, 1]),
    ],
)
def test_more_decks_mean_double_reveals_and_one_card_stays_hidden(extra, due):
    game = Play(4, decks=SIX + extra)
    game.expel(3)
    game.expel(2)
    counts = [Counter(event["who"] for event in circle) for circle in by_round(game, "revealed")]
    assert [count[0] for count in counts] == due
    assert sum(not held.up for held in game.public.characters[0].cards) == 1


def test_round_one_takes_profession_and_superpower_first():
    game = Play(4, decks=[*SIX, "superpower"]).reach("speech")
    assert game.offered(0, "reveal").options("deck") == ["profession", "superpower"]
    game.do(0, "reveal", deck="superpower")
    assert game.offered(0, "reveal").options("deck") == ["profession"]


def test_a_character_with_nothing_hidden_just_speaks():
    game = Play(4)
    for deck in SIX:
        game.set_card(0, deck)
    assert game.reach("speech").public.phase.due == 0
    assert game.offered(0, "done")
