"""Randomness from a secret seed, through a keyed hash and a counter.

A seed means the same on every Python version, and dice seen say nothing of dice to come.
"""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Chance(msgspec.Struct):
    seed: str
    """256 bits, in hex."""
    drawn: int = 0

    @classmethod
    def named(cls, *parts: object) -> "Chance":
        """The same sequence for the same parts, and an unrelated one for any others."""
        return cls(hashlib.sha256("/".join(map(str, parts)).encode()).hexdigest())

    def below(self, bound: int) -> int:
        self.drawn += 1
        digest = hashlib.blake2b(
            self.drawn.to_bytes(8), key=bytes.fromhex(self.seed), digest_size=16
        ).digest()
        # With 128 bits, the remainder's bias is far too small ever to be seen.
        return int.from_bytes(digest) % bound

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def percent(self, likelihood: int) -> bool:
        return self.below(100) < likelihood

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        pool = list(items)
        return [pool.pop(self.below(len(pool))) for _ in range(count)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))
