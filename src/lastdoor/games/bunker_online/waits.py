"""The two shapes that nearly every step takes: one person has the floor, or everyone does."""

from abc import abstractmethod
from typing import ClassVar

import msgspec

from lastdoor.engine import STAY, Context, Move, Next, Prompt, Step
from lastdoor.games.bunker_online.table import Table
from lastdoor.games.common.remarks import Occasion, remark_of, remark_prompts


class Floor(Step[Table]):
    """A wait in which remarks may be made. It ends early once `finished`."""

    seconds: ClassVar[int]
    occasion: ClassVar[Occasion] = "speech"

    @abstractmethod
    def finished(self, table: Table) -> bool: ...

    def begin(self, table: Table, ctx: Context) -> Next:
        table.remarks = []
        return self.expire(table, ctx) if self.finished(table) else self.open(table, ctx)

    def open(self, table: Table, ctx: Context) -> Next:
        return table.hold(self.seconds)

    def resume(self, table: Table, ctx: Context) -> Next:
        return self.expire(table, ctx) if self.finished(table) else STAY

    def remarks(self, table: Table, who: int) -> list[Prompt]:
        if table.silenced(who):
            return []
        return remark_prompts(table, who, table.dangers(), table.remarks, False)

    def remark(self, table: Table, move: Move, ctx: Context) -> Next:
        remark = remark_of(table, move, self.occasion)
        table.remarks.append(remark)
        ctx.announce(remark)
        return STAY


class Speech(Floor):
    who: int

    def finished(self, table: Table) -> bool:
        return not table.may_speak(self.who)

    def prompts(self, table: Table, seat: int) -> list[Prompt]:
        return [Prompt("done"), *self.remarks(table, seat)] if seat == self.who else []

    def play(self, table: Table, seat: int, move: Move, ctx: Context) -> Next:
        return self.expire(table, ctx) if move.verb == "done" else self.remark(table, move, ctx)


class Gathering(Floor, kw_only=True):
    talkative: ClassVar[bool] = False

    ready: list[int] = msgspec.field(default_factory=list)

    def awaited(self, table: Table) -> list[int]:
        return [who for who in table.inside() if who not in self.ready]

    def finished(self, table: Table) -> bool:
        return not self.awaited(table)

    def prompts(self, table: Table, seat: int) -> list[Prompt]:
        if seat not in self.awaited(table):
            return []
        return [Prompt("done"), *(self.remarks(table, seat) if self.talkative else [])]

    def play(self, table: Table, seat: int, move: Move, ctx: Context) -> Next:
        if move.verb != "done":
            return self.remark(table, move, ctx)
        self.ready.append(seat)
        return self.resume(table, ctx)
