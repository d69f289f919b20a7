"""Sealed ballots, and what cards have done to them. Only `cast` is secret."""

from collections import Counter
from collections.abc import Iterable

import msgspec


class Counted(msgspec.Struct, frozen=True):
    """A ballot, opened."""

    voter: int
    against: int
    weight: int
    """0 if it is void."""


class Twists(msgspec.Struct):
    """Changes to one vote, all public. A view may show a `copy`."""

    doubled: list[int] = []
    """Voters whose ballots count twice."""
    voided: list[int] = []
    """Voters whose ballots do not count."""
    marked: list[int] = []
    """Candidates against whom ballots count twice."""
    abstaining: list[int] = []
    """Voters who cast no ballot."""
    protected: list[int] = []
    """Candidates whom no ballot may name."""
    forced: list[tuple[int, int]] = []
    """A voter, and whom they must name while that one is a candidate. It outranks any ban."""

    def copy(self) -> "Twists":
        return Twists(*map(list, msgspec.structs.astuple(self)))


class Ballots(msgspec.Struct):
    cast: dict[int, int] = {}
    """Whom each voter has named."""
    twists: Twists = msgspec.field(default_factory=Twists)
    bans: list[tuple[int, int]] = []
    """A voter, and whom they may never name."""

    def choices(self, voter: int, candidates: Iterable[int]) -> list[int]:
        """Whom this voter may name. With no one, they cast no ballot."""
        if voter in self.twists.abstaining:
            return []
        exposed = [who for who in candidates if who not in self.twists.protected]
        forced = [who for who in exposed if (voter, who) in self.twists.forced]
        return forced or [who for who in exposed if who != voter and (voter, who) not in self.bans]

    def hand_back(self, voter: int) -> None:
        """A card has changed this voter's choices.

        The ballot goes back whomever it named, as keeping only the legal ones would tell.
        """
        self.cast.pop(voter, None)

    def count(self) -> list[Counted]:
        """In the voters' order."""
        return [
            Counted(voter, who, self._weight(voter, who))
            for voter, who in sorted(self.cast.items())
        ]

    def settle(self) -> None:
        """The vote is over, and its twists with it."""
        self.cast = {}
        self.twists = Twists()

    def _weight(self, voter: int, against: int) -> int:
        if voter in self.twists.voided or against in self.twists.protected:
            return 0
        return (1 + (voter in self.twists.doubled)) * (1 + (against in self.twists.marked))


def tally(ballots: Iterable[Counted]) -> Counter[int]:
    votes = Counter[int]()
    for ballot in ballots:
        votes[ballot.against] += ballot.weight
    return votes


def leaders(ballots: Iterable[Counted], candidates: Iterable[int]) -> list[int]:
    """The candidates with the most votes: all of them, if no vote counts."""
    votes, candidates = tally(ballots), list(candidates)
    most = max((votes[who] for who in candidates), default=0)
    return [who for who in candidates if votes[who] == most]
