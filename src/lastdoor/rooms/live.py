"""A room in memory: it takes one change at a time, stores it, and only then shows it.

Changes come from members, from deadlines, from bots and from people coming and going. All go
through `_change`, so all are made on a copy and a failure leaves the room as it was.
"""

import asyncio
import logging
import traceback
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from lastdoor.engine import SECOND, Millis
from lastdoor.engine.bench import Bench
from lastdoor.engine.game import AnyGame
from lastdoor.engine.match import Match
from lastdoor.engine.prompts import Answers
from lastdoor.errors import Unavailable
from lastdoor.rooms import frames, seating
from lastdoor.rooms.audience import Audience, Listener
from lastdoor.rooms.commands import obey
from lastdoor.rooms.names import hash_token, new_token, read_name
from lastdoor.rooms.presence import Presence
from lastdoor.rooms.record import Record
from lastdoor.rooms.situation import Draft, Situation
from lastdoor.rooms.snapshot import Member
from lastdoor.rooms.upkeep import keep_up, next_upkeep
from lastdoor.rooms.uptime import Timekeeper, Timer
from lastdoor.rooms.views import Frame, Role
from lastdoor.store import Store

log = logging.getLogger(__name__)

_RETRY = SECOND


class LiveRoom:
    def __init__(
        self, record: Record, store: Store, games: Mapping[str, AnyGame], time: Timekeeper
    ) -> None:
        self._record = record
        self._store = store
        self._games = games
        self._time = time
        self._lock = asyncio.Lock()
        self._presence = Presence(time.now())
        self._audience = Audience(self._whole_frame)
        self._bench: Bench | None = None
        self._timer: Timer | None = None
        self._upkeep_due: Millis | None = time.now()
        self._closed = False
        self._jammed: Match | None = None
        """A match whose deadline raised, and would raise again."""
        self._logged: set[str] = set()
        self._brief_bots(new_match=True)
        self._set_timer()

    @property
    def situation(self) -> Situation:
        record = self._record
        return Situation(record.room, record.match, self._games, self._presence, self._time.now())

    @property
    def running(self) -> bool:
        return self._record.room.clock.stopped_at is None

    @property
    def busy(self) -> bool:
        return bool(self._audience) or self._timer is not None or self._lock.locked()

    async def join(self, name: str, role: Role, claim: bool = False) -> str:
        """Admit a member, and return their token."""
        name, token = read_name(name), new_token()
        token_hash = hash_token(token)

        def admit(draft: Draft) -> None:
            if claim:
                seating.admit_claimant(draft, name, token_hash)
            else:
                seating.admit(draft, name, role, token_hash)
            self._presence.requested(token_hash, draft.uptime)

        async with self._turn():
            await self._change(admit)
        return token

    async def greet(self, token_hash: str) -> None:
        """Check a request's token, and count it as a sign of life."""
        async with self._turn():
            now = self.situation
            now.room.bearer(token_hash)
            was_here = self._presence.back(token_hash, now.uptime)
            self._presence.requested(token_hash, now.uptime)
            if not was_here:
                await self._welcome()

    def frame(self, token_hash: str) -> Frame:
        return self._whole_frame(self.situation, self._record.room.bearer(token_hash))

    async def command(self, token_hash: str, command_id: str, key: str, answers: Answers) -> None:
        async with self._turn():
            command = self._record.room.bearer(token_hash).id, command_id
            if command in self._record.commands:
                return
            await self._meet_deadline()
            await self._change(lambda d: obey(d, d.room.bearer(token_hash), key, answers), command)

    @asynccontextmanager
    async def listening(self, listener: Listener) -> AsyncIterator[None]:
        """Send the listener a whole frame, and then every change."""
        self._record.room.bearer(listener.token_hash)
        self._presence.connected(listener.token_hash)
        try:
            async with self._turn():
                self._record.room.bearer(listener.token_hash)
                self._audience.add(listener)
                await self._welcome()
            yield
        finally:
            self._audience.discard(listener)
            self._presence.disconnected(listener.token_hash, self._time.now())
            self._set_timer()

    async def close(self) -> None:
        """Finish the change in hand, and start no other unasked."""
        async with self._turn():
            self._closed = True

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
            finally:
                self._set_timer()

    async def _change(
        self, make: Callable[[Draft], object], command: tuple[int, str] | None = None
    ) -> None:
        record = self._record
        draft = Draft(self.situation, record.copy_of_room())
        make(draft)
        keep_up(draft)
        if command or record.differs(draft):
            if draft.match:
                draft.match.check_views()
            new_match = draft.room.matches != record.room.matches
            await record.commit(draft, self._store, command)
            self._brief_bots(new_match)
        self._upkeep_due = next_upkeep(draft)
        self._audience.dismiss(draft.dismissed)
        self._audience.show(self.situation, draft.told, draft.chat)

    async def _welcome(self) -> None:
        """Someone has come back. They may look even while the store is failing."""
        try:
            await self._change(_nothing)
        except Unavailable:
            self._upkeep_due = self._time.now() + _RETRY
            self._audience.show(self.situation)

    def _whole_frame(self, now: Situation, member: Member) -> Frame:
        return frames.whole(now, member, self._record.history, self._record.chat)

    def _brief_bots(self, new_match: bool = False) -> None:
        now = self.situation
        if now.match is None:
            self._bench = None
            return
        if new_match or self._bench is None:
            self._bench = Bench(now.match)
        seats = [s for s, m in enumerate(now.room.seated) if m.role == "bot" or m.stand_in]
        self._bench.notice(now.match, dict.fromkeys(seats, now.game.bot), now.now)

    def _due(self) -> tuple[Millis | None, Millis | None]:
        """The uptimes of the game's deadline and of the next bot's move."""
        match, clock = self._record.match, self._record.room.clock
        if match is None or self._bench is None or clock.stopped_at is not None:
            return None, None
        deadline = None if match is self._jammed else match.deadline
        alarm = self._bench.due
        return (
            None if deadline is None else deadline + clock.offset,
            None if alarm is None else alarm + clock.offset,
        )

    def _set_timer(self, not_before: Millis = 0) -> None:
        if self._timer:
            self._timer.cancel()
        moments = [*self._due(), self._upkeep_due, next_upkeep(self.situation)]
        when = min((moment for moment in moments if moment is not None), default=None)
        idle = when is None or self._closed
        self._timer = None if idle else self._time.call_at(max(when or 0, not_before), self._wake)

    async def _wake(self) -> None:
        async with self._lock:
            not_before = 0
            try:
                if not self._closed:
                    await self._change(_nothing)
                    await self._meet_deadline()
                    await self._move_bot()
            except Unavailable:
                self._brief_bots()
                not_before = self._time.now() + _RETRY
            except Exception as error:
                self._log_once(error)
                not_before = self._time.now() + _RETRY
            self._set_timer(not_before)

    async def _meet_deadline(self) -> None:
        deadline, _ = self._due()
        if deadline is None or self._time.now() < deadline:
            return
        try:
            await self._change(lambda draft: draft.adopt(draft.playing.expire(draft.now)))
        except Unavailable:
            raise
        except Exception as error:
            self._jammed = self._record.match
            self._log_once(error)

    async def _move_bot(self) -> None:
        _, alarm = self._due()
        now = self.situation
        if alarm is None or now.uptime < alarm or not (now.match and self._bench):
            return
        if woken := self._bench.wake(now.match, self._record.history, now.now):
            seat, choice = woken
            key, answers = choice.prompt.key, choice.answers
            await self._change(lambda d: d.adopt(d.playing.play(seat, key, answers, d.now)))

    def _log_once(self, error: Exception) -> None:
        place = traceback.format_tb(error.__traceback__)[-1]
        if place not in self._logged:
            self._logged.add(place)
            log.error("A fault in %s left a room as it was", self._record.room.game, exc_info=error)


def _nothing(_draft: Draft) -> None:
    """The change to make when only who is here has changed."""
