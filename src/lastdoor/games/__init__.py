"""The registry: every game that a server offers, in the order that the front page shows them."""

from lastdoor.engine.game import AnyGame
from lastdoor.games.bunker.game import Bunker
from lastdoor.games.bunker_online.game import BunkerOnline
from lastdoor.games.mint_tin.game import MintTin
from lastdoor.games.nukular.game import Nukular

_GAMES: list[AnyGame] = [Bunker(), BunkerOnline(), Nukular(), MintTin()]

GAMES = {game.id: game for game in _GAMES}
