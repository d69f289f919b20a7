"""Put a prepared scene into a real server's room, since its dice cannot be loaded from outside."""

import msgspec

from tests.games.mint_tin.race import load_dice
from tests.remote import open_room
from tests.staging import put_match


def stage(server, race, next_dice):
    """Seat Ada and Bo at this `Race`, whose next roll will be `next_dice`."""
    ada = open_room(server, "mint-tin")
    bo = ada.invite("Bo")
    ada.start()
    saved = race.match.saved
    saved = msgspec.structs.replace(saved, chance=load_dice(saved.chance, next_dice))
    put_match(server, ada.room, saved)
    return ada, bo
