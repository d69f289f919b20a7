import pytest

from lastdoor.errors import Refusal
from tests.games.bunker.play import Play


def test_ballots_are_sealed_changeable_and_never_against_oneself():
    game = Play(4).reach("ballot")
    assert game.choices(1) == [0, 2, 3]
    game.do(1, "vote", who=0)
    game.do(1, "vote", who=3)
    assert (game.public.phase.voted, game.public.vote.shown) == ([1], [])
    assert [game.private(seat).hands[0].ballot for seat in (0, 1)] == [None, 3]


def test_ballots_are_shown_and_explained_in_turn():
    game = Play(4).reach("ballot")
    for voter, who in [(3, 0), (2, 0), (1, 0), (0, 1)]:
        game.do(voter, "vote", who=who)
    for voter in game.seats:
        assert [ballot.voter for ballot in game.public.vote.shown] == list(range(voter + 1))
        game.do(voter, "done")
    assert game.public.phase.leaving == 0


def test_the_quick_pace_shows_all_ballots_at_once():
    game = Play(4, pace="quick").reach("ballot")
    for voter, who in enumerate([1, 0, 0, 0]):
        game.do(voter, "vote", who=who)
    assert len(game.public.vote.shown) == 4


def test_a_missing_ballot_is_not_counted():
    game = Play(4)
    game.vote(None, 2, None, None)
    assert game.public.phase.leaving == 2


def test_the_tied_share_a_minute_and_the_repeat_is_between_them():
    game = Play(6)
    game.vote(1, 2, 0, 0, 1, 2)
    assert game.match.wait.until == 20_000
    assert game.reach("ballot").who("defence") == [0, 1, 2]
    assert (game.choices(0), game.choices(5)) == ([1, 2], [0, 1, 2])
    game.vote(1, 2, 1, 1, 0, 2)
    assert game.reach("story").who("expelled") == [1]
    assert game.events("lot") == []


def test_the_lot_falls_among_those_tied_in_the_repeat():
    unlucky = set()
    for seed in range(8):
        game = Play(6, seed=seed)
        game.vote(1, 2, 0, 0, 1, 2)
        game.vote(1, 0, 0, 0, 1, 1)
        assert game.reach("story").who("lot") == game.who("expelled")
        unlucky.update(game.who("expelled"))
    assert unlucky == {0, 1}


def test_a_late_ballot_cannot_land_in_the_repeat():
    game = Play(4).reach("ballot")
    stale = game.offered(2, "vote").key
    game.vote(1, 0, None, None)
    with pytest.raises(Refusal, match="not open"):
        game.reach("ballot").match.play(2, stale, {"who": [0]}, game.now)


def test_the_expelled_show_all_but_their_special_and_go_on_voting():
    game = Play(4)
    game.give(3, "keyhole")
    game.expel(3)
    assert all(held.card for held in game.public.characters[3].cards)
    assert (game.public.characters[3].specials, game.public.characters[3].played) == (1, [])
    assert game.reach("ballot").choices(3) == [0, 1, 2]
    assert game.choices(0) == [1, 2]


def test_the_pause_before_an_expulsion_has_a_deadline_even_untimed():
    game = Play(4, pace="untimed")
    game.vote(1, 0, 0, 0)
    game.elapse(4999)
    assert game.phase == "pause"
    game.elapse(1)
    assert game.phase == "story"
