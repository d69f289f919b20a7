"""One timer for all sockets, which gives each a beat every four seconds.

The sockets take turns in groups. With timers of their own, those that connected together would be
pinged together ever after, and every move would wait behind the burst.
"""

from lastdoor.engine import SECOND
from lastdoor.rooms.uptime import Timekeeper, Timer
from lastdoor.server.outbox import Outbox

BEAT = 4 * SECOND
_GROUPS = 40


class Pulse:
    def __init__(self, time: Timekeeper) -> None:
        self._time = time
        self._groups: list[set[Outbox]] = [set() for _ in range(_GROUPS)]
        self._timer: Timer | None = None
        self._turn = 0

    def add(self, outbox: Outbox) -> None:
        min(self._groups, key=len).add(outbox)
        if self._timer is None:
            self._set_timer()

    def discard(self, outbox: Outbox) -> None:
        for group in self._groups:
            group.discard(outbox)

    def _set_timer(self) -> None:
        # On a fixed grid, so that a busy server's beats do not drift apart.
        gap = BEAT // _GROUPS
        self._timer = self._time.call_at((self._time.now() + gap * 3 // 2) // gap * gap, self._beat)

    async def _beat(self) -> None:
        self._timer = None
        if any(self._groups):
            self._set_timer()
        self._turn = (self._turn + 1) % _GROUPS
        now = self._time.now()
        for outbox in self._groups[self._turn]:
            outbox.beat(now)
