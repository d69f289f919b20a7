"""The whole state: the table, and the steps that it can be at."""

from lastdoor.engine import Context, Flow
from lastdoor.games.bunker_online.abilities import Reaction
from lastdoor.games.bunker_online.finale import Closing, Reckoning, Sealing
from lastdoor.games.bunker_online.rounds import Briefing, Discussion, Poll, Round, Turn, Votes
from lastdoor.games.bunker_online.table import Table
from lastdoor.games.bunker_online.voting import Ballot, Count, Defence, Farewell, Statement

AnyStep = (
    Briefing
    | Round
    | Turn
    | Discussion
    | Poll
    | Votes
    | Statement
    | Ballot
    | Count
    | Defence
    | Farewell
    | Reaction
    | Sealing
    | Closing
    | Reckoning
)
State = Flow[Table, AnyStep]


def stacked(state: State, *kinds: type) -> bool:
    """Whether such a step is under way or still to come."""
    return any(isinstance(entry.step, kinds) for entry in state.stack)


def drop(state: State, *kinds: type) -> None:
    state.stack = [entry for entry in state.stack if not isinstance(entry.step, kinds)]


def camp_fits(state: State) -> bool:
    """The door closes as soon as this holds, whatever else was going on."""
    table = state.table
    return not (table.sealed or table.surplus() or stacked(state, Farewell))


def carry_on(state: State, ctx: Context) -> None:
    """Go on after a change that the live step did not ask for."""
    if camp_fits(state):
        state.begin([Sealing()], ctx)
    else:
        state.resume(ctx)
