"""The registry: every game that a server offers, in the order that the front page shows them."""

from lastdoor.engine.game import AnyGame

_GAMES: list[AnyGame] = []

GAMES = {game.id: game for game in _GAMES}
