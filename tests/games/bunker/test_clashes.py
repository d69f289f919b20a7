"""What happens when the Special Conditions that change a vote meet."""

import pytest

from tests.games.bunker.play import Play

DOUBLE, VOID, CAMPAIGN = "carbon-paper", "vanishing-ink", "whispering-campaign"
REVOTE, BAN = "point-of-order", "the-negatives"


def play(game, seat, slug, **answers):
    game.give(seat, slug)
    game.special(seat, **answers)


def weights(game):
    return {ballot.voter: ballot.weight for ballot in game.public.vote.shown}


@pytest.fixture
def game():
    return Play(4).reach("discussion")


@pytest.fixture
def grieving():
    """Character 0 has lost a ward, and owes a ballot against itself. 1 is expelled."""
    game = Play(6)
    game.give(0, "old-debt")
    game.expel(1)
    return game.reach("discussion")


ON_FIRST_BALLOT = {
    DOUBLE: (0, {}),
    VOID: (1, {"who": 0}),
    CAMPAIGN: (2, {"who": 3}),
}


@pytest.mark.parametrize(
    ("cards", "weight"), [((DOUBLE, VOID), 0), ((DOUBLE, CAMPAIGN), 4), ((VOID, CAMPAIGN), 0)]
)
@pytest.mark.parametrize("order", [1, -1])
def test_doubles_multiply_and_a_void_beats_them(game, cards, weight, order):
    for slug in cards[::order]:
        seat, answers = ON_FIRST_BALLOT[slug]
        play(game, seat, slug, **answers)
    game.vote(3, 0)
    assert weights(game)[0] == weight


@pytest.mark.parametrize(("slug", "answers"), [(DOUBLE, {}), (VOID, {"who": 1})])
def test_a_campaigner_casts_nothing_whatever_else_they_play(game, slug, answers):
    play(game, 0, CAMPAIGN, who=3)
    play(game, 0, slug, **answers)
    assert game.reach("ballot").choices(0) is None


def test_a_campaign_closes_a_ballot_that_waited_only_for_its_holder(game):
    game.reach("ballot")
    for voter in (1, 2, 3):
        game.do(voter, "vote", who=0)
    play(game, 0, CAMPAIGN, who=3)
    assert game.phase == "explain"


def test_a_ban_outlasts_a_campaign_and_a_double(game):
    play(game, 0, BAN, who=1)
    play(game, 1, DOUBLE)
    play(game, 2, CAMPAIGN, who=0)
    assert game.reach("ballot").choices(1) == [2, 3]


@pytest.mark.parametrize("named", [0, 2])
def test_a_ban_hands_a_cast_ballot_back_whomever_it_named(game, named):
    game.reach("ballot").do(1, "vote", who=named)
    play(game, 0, BAN, who=1)
    assert (game.public.phase.voted, game.choices(1)) == ([], [2, 3])


def test_a_voided_voter_is_still_bound_by_a_ban(game):
    play(game, 0, BAN, who=1)
    play(game, 2, VOID, who=1)
    assert game.reach("ballot").choices(1) == [2, 3]


def test_a_voter_left_with_no_candidate_is_not_waited_for(game):
    play(game, 0, BAN, who=1)
    game.vote(1, None, 0, None)
    assert game.reach("ballot").choices(1) is None
    for voter in (0, 2, 3):
        game.do(voter, "vote", who=1)
    assert game.phase == "explain"


def test_when_no_ballot_counts_everyone_ties_and_the_lot_decides(game):
    play(game, 0, VOID, who=1)
    game.vote(None, 2)
    assert game.public.phase.tied == [0, 1, 2, 3]
    game.vote(None, 2)
    assert game.public.vote.by_lot


@pytest.mark.parametrize(("slug", "expected"), [(DOUBLE, 2), (VOID, 0), (CAMPAIGN, 2)])
def test_twists_last_through_a_vote_held_again(game, slug, expected):
    seat, answers = ON_FIRST_BALLOT[slug]
    play(game, seat, slug, **answers)
    game.vote(1, None, None, 1)
    play(game, 1, REVOTE)
    game.vote(3)
    assert weights(game) == {0: expected}


def test_twists_last_through_the_repeat(game):
    play(game, 0, DOUBLE)
    game.vote(1, 2, None, 2)
    game.vote(1, 2)
    assert game.public.phase.leaving == 1


def test_held_again_a_voter_with_no_other_name_keeps_theirs(game):
    game.vote(1, 0, 0, 1)
    game.vote(1, 0, 0, 0)
    play(game, 0, REVOTE)
    assert [game.choices(voter) for voter in game.seats] == [[1], [0], [1], [1]]


def test_a_ban_outranks_having_to_name_someone_else(game):
    game.vote(1, 0, 0, 1)
    game.vote(1, 0, 0, 0)
    play(game, 1, BAN, who=2)
    play(game, 0, REVOTE)
    assert game.choices(2) == [0]


def test_a_vote_held_again_undoes_a_tie_or_a_lot(game):
    game.vote(1, 0)
    play(game, 2, REVOTE)
    assert (game.public.vote.repeat, game.choices(0)) == (False, [2, 3])
    game.vote(2, 3)
    game.vote(2, 3)
    assert game.public.vote.by_lot
    play(game, 2, REVOTE)
    assert (game.phase, game.public.vote.by_lot, game.who("expelled")) == ("ballot", False, [])


@pytest.mark.parametrize(
    ("seat", "slug", "answers", "weight"),
    [(0, DOUBLE, {}, 2), (2, VOID, {"who": 0}, 0), (2, CAMPAIGN, {"who": 0}, 2)],
)
def test_a_ballot_against_oneself_is_weighed_like_any(grieving, seat, slug, answers, weight):
    play(grieving, seat, slug, **answers)
    grieving.vote()
    assert weights(grieving) == {0: weight}


def test_a_ban_does_not_lift_the_ballot_against_oneself(grieving):
    play(grieving, 2, BAN, who=0)
    assert grieving.reach("ballot").choices(0) == [0]


def test_the_ballot_against_oneself_is_owed_once_even_if_held_again(grieving):
    grieving.vote(0)
    play(grieving, 0, REVOTE)
    assert grieving.choices(0) == [2, 3, 4, 5]


def test_a_campaign_only_puts_off_the_ballot_against_oneself(grieving):
    play(grieving, 0, CAMPAIGN, who=2)
    grieving.expel(2)
    assert grieving.reach("ballot").choices(0) == [0]
