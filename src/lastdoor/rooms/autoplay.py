"""What a game does unasked: its deadlines and its bots' moves.

Both are changes that do nothing unless they are due, so any node may try them at any time.
"""

from collections.abc import Iterable, Sequence

from lastdoor.engine import Event, Millis
from lastdoor.engine.bench import Bench
from lastdoor.engine.events import Told
from lastdoor.engine.match import Match
from lastdoor.rooms.situation import Draft, Situation


class Autoplay:
    def __init__(self) -> None:
        self._bench: Bench | None = None
        self._match_number = 0
        self.jammed: Match | None = None
        """A match whose deadline raised, and would raise again."""

    def notice(self, now: Situation, movers: Iterable[int | None] = ()) -> None:
        """The room has changed, by the moves of these members."""
        if now.match is None:
            self._bench = None
            return
        if self._bench is None or self._match_number != now.room.matches:
            self._bench, self._match_number = Bench(now.match), now.room.matches
        for member in movers:
            if member in now.room.seats:
                self._bench.rest(now.room.seats.index(member))
        seats = [s for s, m in enumerate(now.room.seated) if m.role == "bot" or m.stand_in]
        self._bench.notice(now.match, dict.fromkeys(seats, now.game.bot), now.now)

    def deadline(self, now: Situation) -> Millis | None:
        live = now.match if now.match is not self.jammed else None
        return _uptime(now, live.deadline) if live else None

    def alarm(self, now: Situation) -> Millis | None:
        return _uptime(now, self._bench.due) if self._bench else None

    def meet_deadline(self, draft: Draft) -> None:
        if draft.reached(self.deadline(draft)):
            draft.adopt(draft.playing.expire(draft.now))

    def move_bot(self, draft: Draft, history: Sequence[Told[Event]]) -> None:
        if not (self._bench and draft.reached(self.alarm(draft))):
            return
        if woken := self._bench.wake(draft.playing, history, draft.now):
            seat, choice = woken
            draft.member = draft.room.seats[seat]
            draft.adopt(draft.playing.play(seat, choice.prompt.key, choice.answers, draft.now))


def _uptime(now: Situation, on_room_clock: Millis | None) -> Millis | None:
    clock = now.room.clock
    if on_room_clock is None or clock.stopped_at is not None:
        return None
    return on_room_clock + clock.offset
