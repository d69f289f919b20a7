"""The keeper of a room takes one change at a time, stores it, and only then shows it.

Changes come from members, deadlines, bots and people's absence. Each is made on a copy, so a
failure leaves the room as it was. If another node stored first, it is made again on top of theirs.
"""

import asyncio
import logging
import traceback
from collections.abc import Callable, Sequence
from weakref import WeakMethod

from lastdoor.engine import SECOND, Millis
from lastdoor.errors import Fault, NotFound, Refusal, Unavailable
from lastdoor.rooms.audience import Audience
from lastdoor.rooms.autoplay import Autoplay
from lastdoor.rooms.presence import Presence
from lastdoor.rooms.record import News, Record, no_room
from lastdoor.rooms.services import Services
from lastdoor.rooms.situation import Draft, Situation
from lastdoor.rooms.upkeep import keep_up, next_upkeep
from lastdoor.rooms.uptime import Timer
from lastdoor.store import Conflict, Entry

log = logging.getLogger(__name__)

_RETRY = SECOND

Change = Callable[[Situation], Draft | None]
"""It may be made more than once, and gives None if there is nothing to do."""


class _Turn(asyncio.Lock):
    """A lock that does something each time it is let go."""

    def __init__(self, afterwards: Callable[[], None]) -> None:
        super().__init__()
        # Without a cycle, a room that is let go leaves memory at once.
        self._afterwards = WeakMethod(afterwards)

    def release(self) -> None:
        super().release()
        if afterwards := self._afterwards():
            afterwards()


class Keeper:
    def __init__(self, record: Record, services: Services) -> None:
        self.record = record
        self.presence = Presence(services.time.now())
        self.audience = Audience(record)
        self._services = services
        self._autoplay = Autoplay()
        self.turn = _Turn(self._set_timer)
        """Hold this around any call of the coroutines below."""
        self._timer: Timer | None = None
        self._timer_at: Millis | None = None
        self._upkeep_due: Millis | None = None
        self._not_before: Millis = 0
        self._closed = False
        self._logged: set[str] = set()
        self._tell_bots(self._autoplay.notice, News())

    @property
    def situation(self) -> Situation:
        record, services = self.record, self._services
        return Situation(
            record.room,
            record.match,
            record.next_pack,
            services.games,
            self.presence,
            services.time.now(),
        )

    @property
    def busy(self) -> bool:
        return bool(self.audience) or self._timer is not None or self.turn.locked()

    async def change(self, make: Change) -> None:
        while True:
            try:
                return await self._attempt(make)
            except Conflict:
                # Even a store that is not shared can differ, as when the room has expired.
                if not await self._reload():
                    raise
            except Refusal as refusal:
                # Even a refusal may be only because the member has seen more than this node has.
                if isinstance(refusal, Unavailable) or not await self.catch_up():
                    raise
            except Exception as error:
                self._log_once(error)
                raise Fault from None

    async def rehearse(self, make: Change) -> None:
        """Refuse a change now if it would be refused, before anything is done to prepare for it."""
        await self.catch_up()
        make(self.situation)

    async def catch_up(self) -> bool:
        """Adopt what other nodes have stored and seen, and say whether they stored anything."""
        return self._services.store.shared and await self._reload()

    async def _reload(self) -> bool:
        store, record = self._services.store, self.record
        if not record.version:
            return False
        stored = await store.load(record.room.code, record.version)
        if stored is None:
            raise no_room()
        self.presence.elsewhere = await store.sightings(record.room.code)
        behind = stored.version > record.version
        self._show(await record.read(stored, self._services) if behind else News())
        return behind

    async def meet_deadline(self) -> None:
        now = self.situation
        if not now.reached(self._autoplay.deadline(now)):
            return
        try:
            await self.change(self._autoplay.meet_deadline)
        except Fault:
            self._autoplay.jammed = self.record.match

    async def share_presence(self) -> None:
        store = self._services.store
        if store.shared and self.record.version and (sightings := self.presence.unshared()):
            await store.share_sightings(self.record.room.code, sightings)
            self.presence.mark_shared(sightings)

    async def take_stock(self) -> None:
        """Act on who is here, at any node. While the store is failing, they may still look."""
        # Set beforehand, so that a moment which passes while this is being stored is not missed.
        self._upkeep_due = next_upkeep(self.situation)
        try:
            await self.share_presence()
            await self.catch_up()
            await self.change(Draft.of_room)
        except Unavailable:
            self._show(News())
            self._upkeep_due = self._services.time.now() + _RETRY

    def take_stock_soon(self) -> None:
        self._upkeep_due = 0
        self._set_timer()

    async def close(self) -> None:
        """Finish the change in hand, and start no other unasked."""
        async with self.turn:
            self._closed = True

    async def _attempt(self, make: Change) -> None:
        record = self.record
        if not (draft := make(self.situation)):
            return
        # Most changes are moves. Those leave the room as it is, with all that follows from it.
        only_a_move = draft.room is record.room
        if not only_a_move:
            keep_up(draft)
        if not record.differs(draft):
            self._show(News())
            return
        if draft.match:
            draft.match.check_views()
        news = await record.commit(draft, self._services)
        if only_a_move:
            self._tell_bots(self._autoplay.notice_move, news)
            self.audience.show_move(draft, news.told)
        else:
            self._show(news)

    def _show(self, news: News) -> None:
        now = self.situation
        self._upkeep_due = _earliest(self._upkeep_due, next_upkeep(now))
        if news.journal:
            self._tell_bots(self._autoplay.notice, news)
        self.audience.show(now, news.told, news.chat)

    def _tell_bots(self, tell: Callable[[Situation, Sequence[Entry]], None], news: News) -> None:
        """What they are told of is already stored, so a faulty bot must not keep it from view."""
        try:
            tell(self.situation, news.journal)
        except Exception as error:
            self._log_once(error)

    def _set_timer(self) -> None:
        now = self.situation
        due = _earliest(self._autoplay.deadline(now), self._autoplay.alarm(now), self._upkeep_due)
        when = None if due is None or self._closed else max(due, self._not_before)
        if when == self._timer_at:
            return
        self._replace_timer(when)

    def _replace_timer(self, when: Millis | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None if when is None else self._services.time.call_at(when, self._wake)
        self._timer_at = when

    async def _wake(self) -> None:
        # Another timer may have been set between this one's ringing and its running.
        self._replace_timer(None)
        async with self.turn:
            try:
                await self._do_what_is_due()
            except NotFound:
                self._closed = True
            except Refusal as refusal:
                self._not_before = self._services.time.now() + _RETRY
                if isinstance(refusal, Unavailable):
                    # A bot whose move was not stored has used up its alarm.
                    self._tell_bots(self._autoplay.notice, News())
                elif not isinstance(refusal, Fault):
                    self._log_once(refusal)

    async def _do_what_is_due(self) -> None:
        if self._closed:
            return
        if self.situation.reached(self._upkeep_due):
            await self.take_stock()
        await self.meet_deadline()
        now = self.situation
        if now.reached(self._autoplay.alarm(now)):
            await self.change(lambda now: self._autoplay.move_bot(now, self.record.history))

    def _log_once(self, error: Exception) -> None:
        place = traceback.format_tb(error.__traceback__)[-1]
        if place not in self._logged:
            self._logged.add(place)
            log.error("A fault in %s left a room as it was", self.record.room.game, exc_info=error)


def _earliest(*moments: Millis | None) -> Millis | None:
    return min([moment for moment in moments if moment is not None], default=None)
