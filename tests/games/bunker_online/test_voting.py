import pytest

from tests.games.bunker_online.camp import Camp

A, B, C = 0, 1, 2


@pytest.mark.parametrize(
    ("players", "number", "ballots", "defenders", "leavers"),
    [
        (10, 1, [{A: 7, B: 3}], [], [A]),
        (10, 1, [{A: 6, B: 4}, {A: 6, B: 4}], [A], [A]),
        (10, 1, [{A: 5, B: 5}, {A: 5, B: 5}], [A, B], []),
        (8, 2, [{A: 5, B: 3}, {A: 4, B: 4}, {A: 4, B: 4}], [A, B], [A, B]),
        (8, 2, [{A: 5, B: 3}, {B: 6, A: 2}], [A], [B]),
        (8, 2, [{A: 4, B: 3, C: 1}, {B: 4, A: 3, C: 1}, {A: 5, B: 3}], [A, B], [A]),
    ],
)
def test_the_vote_table(players, number, ballots, defenders, leavers):
    camp = Camp(players).begin_round(number)
    for votes in ballots:
        camp.ballot(votes)
    camp.reach("turn")
    assert camp.told("defence") == defenders
    assert sorted(camp.told("expelled")) == leavers
    assert len(camp.events("tallied")) == len(ballots)
    assert (camp.public.round, camp.public.owed) == (number + 1, 1 if leavers else 2)


def test_a_tie_that_would_leave_the_bunker_short_expels_one_by_lot():
    drawn = set()
    for seed in range(6):
        camp = Camp(seed=seed).begin_round(3, expelled=[4, 5])
        camp.ballot({A: 2, B: 2})
        camp.ballot({A: 2, B: 2})
        camp.reach("reckoning")
        assert len(camp.inside) == 3
        drawn |= set(camp.told("expelled"))
    assert drawn == {A, B}


def test_of_three_who_stay_tied_two_leave():
    camp = Camp().begin_round(2)
    for _ in range(2):
        camp.reach("ballot")
        for voter in range(6):
            camp.do(voter, "vote", who=(voter + 1) % 3)
    camp.reach("turn")
    assert len(camp.told("expelled")) == 2
    assert set(camp.told("expelled")) < {A, B, C}


def test_a_missing_ballot_counts_against_its_owner():
    camp = Camp().reach("ballot")
    for voter in (1, 2, 3, 4):
        camp.do(voter, "vote", who=A)
    camp.elapse(15_000)
    tally = camp.public.tally
    assert [ballot.against for ballot in tally.ballots] == [A, A, A, A, A, 5]
    assert (tally.missing, tally.outcome) == ([A, 5], "landslide")


def test_ballots_are_sealed_and_can_be_changed():
    camp = Camp().reach("ballot")
    camp.do(A, "vote", who=B)
    public = camp.public
    camp.do(A, "vote", who=C)
    assert camp.public == public
    assert camp.private(A).ballot == C


def test_more_than_four_defenders_share_two_minutes():
    camp = Camp().reach("defence")
    assert camp.public.tally.named == [0, 1, 2, 3, 4, 5]
    assert camp.match.wait.until == 20_000


def test_there_is_one_defence_a_round_even_with_two_votes():
    camp = Camp(8).reach("poll")
    for who in range(5):
        camp.do(who, "postpone")
    camp.ballot({A: 5, B: 3})
    assert not camp.reach("defence").offered(A, "reveal")
    camp.ballot({B: 6, A: 2})
    camp.reach("ballot").ballot({A: 4, C: 3})
    camp.reach("turn")
    assert (camp.told("defence"), camp.told("expelled")) == ([A], [B, A])
    camp.ballot({C: 4, 3: 2})
    assert camp.public.tally.outcome == "defence"


def test_the_lot_decides_when_no_ballot_counts():
    camp = Camp().reach("ballot")
    camp.arrange(lambda state: state.table.ballots.twists.voided.extend(range(6)))
    camp.reach("farewell")
    assert camp.told("tallied", "outcome") == ["lot"]
    assert len(camp.inside) == 5
