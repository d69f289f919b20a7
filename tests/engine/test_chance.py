import hashlib
from collections import Counter

from lastdoor.engine import Chance


def test_a_draw_is_the_keyed_hash_of_its_number_so_stored_games_never_change():
    seed = "ab" * 32
    digest = hashlib.blake2b((8).to_bytes(8), key=bytes.fromhex(seed), digest_size=16).digest()
    assert Chance(seed, drawn=7).below(1000) == int.from_bytes(digest) % 1000


def test_every_order_of_a_shuffle_is_about_as_likely():
    chance = Chance.named("shuffle")
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())
