from examples.showdown import HAND, Options, Showdown
from lastdoor.engine.simulation import simulate


def test_the_example_game_shows_every_card_and_counts_every_vote():
    game = Showdown()
    played = simulate(game, Options(), [game.bot] * 3, seed=1)
    assert [len(cards) for cards in played.match.public.shown] == [HAND] * 3
    assert sum(played.match.public.scores) == 3 * HAND
    assert played.match.winners
