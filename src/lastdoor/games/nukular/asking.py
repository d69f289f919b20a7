"""The two ways in which the table waits: for one despot, or for all who have not yet passed."""

from lastdoor.engine import Context, Move, Next, Step
from lastdoor.engine.bots import at_random
from lastdoor.games.nukular.table import Table


class Solo(Step[Table]):
    seat: int

    def expire(self, table: Table, ctx: Context) -> Next:
        """Unless a step knows better, its first question is answered at random."""
        choice = at_random(self.prompts(table, self.seat)[0], ctx.chance)
        move = Move(choice.prompt.verb, choice.prompt.about, choice.answers)
        return self.play(table, self.seat, move, ctx)


class Gathering(Step[Table]):
    waiting: list[int]

    def all_done(self, seat: int) -> bool:
        self.waiting.remove(seat)
        return not self.waiting
