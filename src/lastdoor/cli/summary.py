"""What a run of simulated games came to."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean, median

from rich import box
from rich.console import Console, ConsoleOptions, RenderableType
from rich.table import Column, Table
from rich.text import Text

from lastdoor.engine import SECOND, Millis
from lastdoor.engine.simulation import Playthrough


class Summary:
    def __init__(self, game: str, bots: list[str], seeds: range) -> None:
        self.seeds = seeds
        self._game = game
        self._bots = bots
        self._lengths: list[Millis] = []
        self._wins: Counter[int] = Counter()
        self._unwon = 0
        self._figures: defaultdict[str, list[float]] = defaultdict(list)

    def add(self, playthrough: Playthrough) -> None:
        winners = playthrough.match.winners
        self._lengths.append(playthrough.length)
        self._wins.update(winners)
        self._unwon += not winners
        for label, value in playthrough.figures.items():
            self._figures[label].append(value)

    def __rich_console__(self, _: Console, __: ConsoleOptions) -> Iterator[RenderableType]:
        first, last, lengths = self.seeds[0], self.seeds[-1], self._lengths
        length = f"Length: {_clock(median(lengths))}"
        if first == last:
            yield Text(f"{self._game}: 1 game, seed {first}", "bold")
            yield length
        else:
            yield Text(f"{self._game}: {len(lengths):,} games, seeds {first} to {last}", "bold")
            yield f"{length} median, from {_clock(min(lengths))} to {_clock(max(lengths))}"
        yield self._outcomes()
        if self._figures:
            yield self._averages()

    def _outcomes(self) -> Table:
        table = Table("Seat", "Bot", _numbers("Wins"), _numbers("Share"), box=box.ROUNDED)
        rows = [(str(seat), bot, self._wins[seat]) for seat, bot in enumerate(self._bots)]
        if self._unwon:
            rows.append(("nobody", "", self._unwon))
        for seat, bot, wins in rows:
            table.add_row(seat, bot, f"{wins:,}", f"{wins / len(self._lengths):.1%}")
        return table

    def _averages(self) -> Table:
        """A game may leave out a figure that does not apply to it, so each has its own count."""
        table = Table("Figure", _numbers("Mean"), _numbers("Games"), box=box.ROUNDED)
        for label, values in self._figures.items():
            table.add_row(label, f"{fmean(values):,.3f}", f"{len(values):,}")
        return table


def _numbers(heading: str) -> Column:
    return Column(heading, justify="right")


def _clock(length: float) -> str:
    minutes, seconds = divmod(round(length / SECOND), 60)
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"
