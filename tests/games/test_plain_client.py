"""A program that knows only the fixed verbs gets through both Bunkers, and hears what it should."""

from collections import Counter

import pytest

from lastdoor.games import GAMES
from tests.scenario import Scenario


def play_plainly(game, players, **options):
    """Each seat takes its first prompt to reveal, vote or be done. Failing that, the host skips."""
    table = Scenario(GAMES[game], players, pace="untimed", specials=False, **options)
    for _ in range(500):
        if table.match.over:
            return table
        if game == "bunker" or table.public.phase.name != "reckoning":
            assert table.match.deadline is None, table.public.phase
        answered = [_answer(table, seat) for seat in range(players)]
        if not any(answered):
            table.skip()
    raise AssertionError(f"stuck in {table.public.phase}")


def _answer(table, seat):
    known = (p for p in table.match.prompts(seat) if p.verb in ("reveal", "done", "vote"))
    prompt = next(known, None)
    if prompt:
        first = {field.name: [field.options[0].value] for field in prompt.fields}
        table.do(seat, prompt.verb, prompt.about, **first)
    return prompt


def by_round(table, kind):
    """Whom the events of this kind name, in a list for each round."""
    rounds = []
    for event in table.events():
        if event["type"] == "round":
            assert event["round"] == len(rounds) + 1
            rounds.append([])
        elif event["type"] == kind:
            rounds[-1].append(event["who"])
    return rounds


def test_two_players_cast_a_ballot_for_each_of_their_characters():
    table = play_plainly("bunker", 2)
    assert by_round(table, "expelled") == [[], [], [], [0], [1]]
    assert by_round(table, "defence") == [[]] * 5
    assert table.match.winners == [0, 1]


def test_seven_play_survival_history():
    table = play_plainly("bunker", 7, mode="survival")
    assert by_round(table, "expelled") == [[], [0], [1], [2], [3]]
    assert by_round(table, "revealed") == [
        [0, 1, 2, 3, 4, 5, 6],
        [1, 2, 3, 4, 5, 6, 0],
        [2, 3, 4, 5, 6, 1],
        [3, 4, 5, 6, 2],
        [4, 5, 6, 3],
    ]
    assert by_round(table, "defence") == [[]] * 5
    threats = [event["group"] for event in table.events("threat")]
    wiped_out = [event["group"] for event in table.events("group_lost")]
    assert threats[:2] == ["bunker", "expelled"]
    assert threats[2:] == ["expelled"] or (len(threats) == 2 and "expelled" in wiped_out)


@pytest.mark.parametrize(("players", "due"), [(6, [3, 3, 2]), (7, [3, 2, 2, 1])])
def test_a_camp_plays_bunker_online(players, due):
    table = play_plainly("bunker-online", players)
    assert by_round(table, "expelled") == [[who] for who in range(len(due))]
    # All but one name the same person, which is 70% in any camp of four or more.
    assert by_round(table, "defence") == [[]] * len(due)
    for gone, revealed in enumerate(by_round(table, "revealed")):
        camp = list(range(gone, players))
        assert revealed == sorted(revealed, reverse=gone % 2 == 1)
        assert Counter(revealed) == dict.fromkeys(camp, due[gone])
