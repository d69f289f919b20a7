"""How it all ended: who won, and the facts from which a page tells the story."""

from lastdoor.games.bunker.records import Trial
from lastdoor.games.bunker.table import Table
from lastdoor.games.bunker.view import Deed, End, Ending, Fate, OverPhase


def victors(table: Table) -> list[int]:
    """Characters."""
    return [] if table.pair and not table.pair.passed else table.survivors()


def epilogue(table: Table) -> OverPhase:
    fates = [_fate(table, who) for who in table.in_play()]
    return OverPhase(_ending(table), fates, _deeds(table, None))


def _ending(table: Table) -> Ending:
    if table.pair:
        return "reborn" if table.pair.passed else "barren"
    if table.options.mode == "basic":
        return "sheltered"
    if table.survivors():
        return "survived"
    return "overwhelmed" if table.trials[-1].group == "survivors" else "extinct"


def _fate(table: Table, who: int) -> Fate:
    last = next((trial for trial in table.trials if who in trial.dead), None)
    pair = table.pair
    return Fate(
        end=_end(table, who, last),
        danger=last.danger if last else None,
        deeds=_deeds(table, who),
        parent=bool(pair and pair.passed and who in (pair.woman, pair.man)),
        won=who in victors(table),
        unplayed=table.characters[who].unplayed(),
    )


def _end(table: Table, who: int, last: Trial | None) -> End:
    if last is None:
        return "lived" if who in table.survivors() else "shut_out"
    if last.group == "survivors":
        return "overwhelmed"
    return "lost" if last.fatal else "killed"


def _deeds(table: Table, who: int | None) -> list[Deed]:
    return [
        Deed(exhibit.card, trial.danger)
        for trial in table.trials
        for exhibit in trial.standing()
        if trial.overcome and exhibit.who == who
    ]
