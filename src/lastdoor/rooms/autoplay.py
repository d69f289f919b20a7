"""What a game does unasked: its deadlines and its bots' moves.

Both are changes that do nothing unless they are due, so any node may try them at any time.
"""

from collections.abc import Sequence
from typing import Any

from lastdoor.engine import Event, Millis
from lastdoor.engine.bench import Bench
from lastdoor.engine.bots import Bot
from lastdoor.engine.events import Told
from lastdoor.engine.match import Match
from lastdoor.rooms.situation import Draft, Situation
from lastdoor.store import Entry


class Autoplay:
    def __init__(self) -> None:
        self._bench: Bench | None = None
        self._match_number = 0
        self._bots: dict[int, Bot[Any, Any]] = {}
        self.jammed: Match | None = None
        """A match whose deadline raised, and would raise again."""

    def notice(self, now: Situation, journal: Sequence[Entry]) -> None:
        """The room has changed, as these entries say."""
        seats = [s for s, m in enumerate(now.room.seated) if m.role == "bot" or m.stand_in]
        self._bots = dict.fromkeys(seats, now.game.bot)
        if now.match is None or not seats:
            self._bench = None
        elif self._bench is None or self._match_number != now.room.matches:
            self._bench, self._match_number = Bench(now.match), now.room.matches
        self.notice_move(now, journal)

    def notice_move(self, now: Situation, journal: Sequence[Entry]) -> None:
        """Only the match has changed."""
        if self._bench:
            for entry in journal:
                if entry.member in now.room.seats:
                    self._bench.rest(now.room.seats.index(entry.member))
            self._bench.notice(now.playing, self._bots, now.now)

    def deadline(self, now: Situation) -> Millis | None:
        live = now.match if now.match is not self.jammed else None
        return _uptime(now, live.deadline) if live else None

    def alarm(self, now: Situation) -> Millis | None:
        return _uptime(now, self._bench.due) if self._bench else None

    def meet_deadline(self, now: Situation) -> Draft | None:
        if not now.reached(self.deadline(now)):
            return None
        return Draft.of_move(now, now.playing.expire(now.now))

    def move_bot(self, now: Situation, history: Sequence[Told[Event]]) -> Draft | None:
        if not (self._bench and now.reached(self.alarm(now))):
            return None
        if not (woken := self._bench.wake(now.playing, history, now.now)):
            return None
        seat, choice = woken
        match = now.playing.play(seat, choice.prompt.key, choice.answers, now.now)
        draft = Draft.of_move(now, match)
        draft.member = now.room.seats[seat]
        return draft


def _uptime(now: Situation, on_room_clock: Millis | None) -> Millis | None:
    clock = now.room.clock
    if on_room_clock is None or clock.stopped_at is not None:
        return None
    return on_room_clock + clock.offset
