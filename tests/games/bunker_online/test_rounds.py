import pytest

from tests.games.bunker_online.camp import GAME, Camp

REVEALS = {
    (6,): [3, 3, 2, 0],
    (7, 8): [3, 2, 2, 1],
    (9, 10): [3, 2, 1, 1],
    (11, 12): [2, 2, 1, 1],
    (13, 14, 15): [2, 1, 1, 1],
}


@pytest.mark.parametrize(("players", "row"), [(n, row) for ns, row in REVEALS.items() for n in ns])
def test_the_reveal_table(players, row):
    camp = Camp(players)
    for number, due in zip((1, 2, 3, 4, 7), (*row, row[-1]), strict=True):
        before = len(camp.begin_round(number).events("revealed"))
        camp.skip()
        assert len(camp.events("revealed")) - before == due


def test_profession_comes_first_and_the_ability_is_never_due():
    camp = Camp().reach("turn")
    assert camp.offered(0, "reveal").options("deck") == ["profession"]
    assert not camp.offered(1, "reveal")
    camp.do(0, "reveal", deck="profession")
    assert len(camp.offered(0, "reveal").options("deck")) == 9
    assert not camp.offered(0, "done")
    camp.do(0, "reveal", deck="health")
    camp.do(0, "reveal", deck="gender")
    assert not camp.offered(0, "reveal")
    camp.do(0, "done")
    assert camp.speaker == 1


def speakers(camp, phase):
    order = []
    camp.reach(phase)
    while camp.phase == phase:
        order.append(camp.speaker)
        camp.skip()
    return order


def test_the_order_reverses_each_round_for_turns_and_statements():
    camp = Camp()
    for order in ([0, 1, 2, 3, 4, 5], [4, 3, 2, 1, 0], [0, 1, 2, 3]):
        assert speakers(camp, "turn") == order
        assert speakers(camp, "statement") == order
        camp.expel_last()


def test_each_wait_lasts_as_long_as_the_rules_say():
    camp = Camp()
    book = {"turn": 60, "discussion": 60, "statement": 30, "ballot": 15, "defence": 30}
    for phase, seconds in book.items():
        if phase == "defence":
            camp.ballot({5: 4, 4: 2})
        assert camp.reach(phase).match.wait.until == seconds * 1000
    camp.expel_last()
    assert camp.match.wait.until == 15_000


def test_a_discussion_ends_once_everyone_is_done():
    camp = Camp(pace="untimed").reach("discussion")
    assert camp.match.deadline is None
    for who in range(6):
        assert camp.phase == "discussion"
        camp.do(who, "done")
    assert camp.phase == "poll"


def test_half_the_camp_cannot_skip_the_vote():
    camp = Camp().reach("poll")
    for who in range(6):
        camp.do(who, "postpone" if who < 3 else "done")
    assert camp.phase == "statement"


def test_a_skipped_vote_costs_two_in_round_two_each_with_its_statements():
    camp = Camp().reach("poll")
    for who in range(4):
        camp.do(who, "postpone")
    assert (camp.phase, camp.public.round, camp.public.owed) == ("turn", 2, 2)
    camp.reach("discussion").skip()
    assert camp.phase == "statement", "only round 1 has a poll"
    camp.expel_last()
    assert speakers(camp, "statement") == [4, 3, 2, 1, 0]
    camp.expel_last()
    camp.skip()
    assert (camp.public.round, camp.public.owed, camp.inside) == (3, 1, [0, 1, 2, 3])


def test_fifteen_players_end_in_seven_rounds():
    camp = Camp(15)
    for _ in range(8):
        camp.expel_last()
    camp.reach("over")
    assert camp.told("round", "round") == [1, 2, 3, 4, 5, 6, 7]
    assert [one.expelled_in for one in camp.public.characters[7:]] == [7, 7, 6, 5, 4, 3, 2, 1]


def test_after_the_farewell_a_player_only_watches():
    camp = Camp()
    camp.expel_last()
    camp.skip()
    hidden = camp.public.characters[5].cards
    while camp.phase != "reckoning":
        assert camp.match.prompts(5) == []
        camp.skip()
    assert camp.public.characters[5].cards == hidden


def test_the_chat_is_closed_during_a_ballot():
    camp = Camp().reach("statement")
    assert GAME.may_chat(camp.state, 0)
    camp.reach("ballot")
    assert not GAME.may_chat(camp.state, 0)
    assert not GAME.may_chat(camp.state, None)
