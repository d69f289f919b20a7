"""The kinds of wait that a game of Bunker is made of."""

from abc import abstractmethod

from msgspec.structs import replace

from lastdoor.engine import STAY, Context, Move, Next, Prompt, Step
from lastdoor.games.bunker.lineup import per_lineup
from lastdoor.games.bunker.table import Table
from lastdoor.games.bunker.view import Phase
from lastdoor.games.common.remarks import Occasion, remark_of, remark_prompts


class Scene(Step[Table]):
    """A step that waits, and so has a phase to show."""

    @abstractmethod
    def phase(self, table: Table) -> Phase: ...


class Floor(Scene):
    """One character has the floor until they are done."""

    who: int

    def occasion(self) -> Occasion:
        return "speech"

    def prompts(self, table: Table, seat: int) -> list[Prompt]:
        if table.seat_of(self.who) != seat:
            return []
        return [self.awaited(table), *pointing(table, self.who)]

    def awaited(self, table: Table) -> Prompt:
        return Prompt("done", about=self.who)

    def play(self, table: Table, seat: int, move: Move, ctx: Context) -> Next:
        if move.verb == "done":
            return self.expire(table, ctx)
        remark(table, move, self.occasion(), ctx)
        return STAY


class Gathering(Scene):
    """A wait that is everyone's, and ends when all are done."""

    def prompts(self, table: Table, seat: int) -> list[Prompt]:
        return [] if seat in table.ready else [Prompt("done")]

    def play(self, table: Table, seat: int, move: Move, ctx: Context) -> Next:
        table.ready.append(seat)
        return self.expire(table, ctx) if len(table.ready) == table.players else STAY


class Debate(Gathering):
    """A gathering in which anyone may point."""

    def occasion(self) -> Occasion:
        return "speech"

    def prompts(self, table: Table, seat: int) -> list[Prompt]:
        points = [prompt for who in table.held_by(seat) for prompt in pointing(table, who)]
        return [*super().prompts(table, seat), *points]

    def play(self, table: Table, seat: int, move: Move, ctx: Context) -> Next:
        if move.verb == "done":
            return super().play(table, seat, move, ctx)
        remark(table, move, self.occasion(), ctx)
        return STAY


_remark_prompts = per_lineup(remark_prompts)


def pointing(table: Table, who: int) -> list[Prompt]:
    kept = _remark_prompts(table, who, tuple(table.dangers()), tuple(table.remarks), table.silence)
    # Copies, as each wait gives them keys of its own.
    return list(map(replace, kept))


def remark(table: Table, move: Move, occasion: Occasion, ctx: Context) -> None:
    said = remark_of(table, move, "silence" if table.silence else occasion)
    table.remarks.append(said)
    ctx.announce(said)
