"""Who is here. This is never part of a snapshot: after a restart, everyone has just been seen."""

from collections import Counter

from lastdoor.engine import SECOND, Millis

_AFTER_SOCKET = 3 * SECOND
"""Long enough for a page to reload unnoticed."""
_AFTER_REQUEST = 30 * SECOND
"""A program that polls has no socket to show that it is still there."""


class Presence:
    """Kept by token hash, which unlike a member stays with one device when a seat is claimed."""

    def __init__(self, now: Millis) -> None:
        self._sockets: Counter[str | None] = Counter()
        self._start = now, now + _AFTER_SOCKET
        self._last: dict[str | None, tuple[Millis, Millis]] = {}

    def requested(self, token_hash: str, now: Millis) -> None:
        self._last[token_hash] = now, now + _AFTER_REQUEST

    def connected(self, token_hash: str) -> None:
        self._sockets[token_hash] += 1

    def disconnected(self, token_hash: str, now: Millis) -> None:
        self._sockets[token_hash] -= 1
        self._last[token_hash] = now, now + _AFTER_SOCKET

    def last_seen(self, token_hash: str | None, now: Millis) -> Millis:
        return now if self._sockets[token_hash] else self._last.get(token_hash, self._start)[0]

    def online(self, token_hash: str | None, now: Millis) -> bool:
        return bool(self._sockets[token_hash]) or now < self._last.get(token_hash, self._start)[1]

    def back(self, token_hash: str | None, now: Millis) -> bool:
        """Really here, and not merely given the benefit of the doubt after a restart."""
        heard = token_hash in self._last or bool(self._sockets[token_hash])
        return heard and self.online(token_hash, now)

    def milestones(self, token_hash: str | None, *absences: Millis) -> list[Millis]:
        """When a device that stays away goes offline, and reaches each length of absence."""
        if self._sockets[token_hash]:
            return []
        seen, until = self._last.get(token_hash, self._start)
        return [until, *(seen + absence for absence in absences)]
