"""The effects that change a vote. See `effects` for what an effect is."""

from lastdoor.engine import Context
from lastdoor.games.common.effects import Aim, AnyCamp, Effect, within


class VoteEffect(Effect[AnyCamp], frozen=True):
    """Lets a game tell these from the rest, to say when they may be played."""


class DoubleVote(VoteEffect, tag="double_vote", frozen=True):
    """The actor's ballot counts twice."""

    def apply(self, camp: AnyCamp, actor: int, aim: Aim, ctx: Context) -> None:
        camp.ballots.twists.doubled.append(actor)


class VoidVote(VoteEffect, tag="void_vote", frozen=True):
    def aims(self, camp: AnyCamp, actor: int) -> list[Aim]:
        return [Aim(who) for who in within(camp, actor, "other")]

    def apply(self, camp: AnyCamp, actor: int, aim: Aim, ctx: Context) -> None:
        camp.ballots.twists.voided.append(aim.person)


class DoubleAgainst(VoteEffect, tag="double_against", frozen=True):
    """Ballots against one character count twice, and the actor casts none."""

    def aims(self, camp: AnyCamp, actor: int) -> list[Aim]:
        return [Aim(who) for who in camp.inside() if who != actor]

    def apply(self, camp: AnyCamp, actor: int, aim: Aim, ctx: Context) -> None:
        camp.ballots.twists.marked.append(aim.person)
        camp.ballots.twists.abstaining.append(actor)
        camp.ballots.hand_back(actor)


class Ban(VoteEffect, tag="ban", frozen=True):
    """One character may never vote against the actor."""

    def aims(self, camp: AnyCamp, actor: int) -> list[Aim]:
        return [Aim(who) for who in within(camp, actor, "other") if actor in camp.inside()]

    def apply(self, camp: AnyCamp, actor: int, aim: Aim, ctx: Context) -> None:
        camp.ballots.bans.append((aim.person, actor))
        camp.ballots.hand_back(aim.person)


class Protect(VoteEffect, tag="protect", frozen=True):
    """No ballot counts against one character in this vote."""

    def aims(self, camp: AnyCamp, actor: int) -> list[Aim]:
        exposed = [who for who in camp.inside() if who not in camp.ballots.twists.protected]
        return [Aim(who) for who in exposed if len(exposed) > 2]

    def apply(self, camp: AnyCamp, actor: int, aim: Aim, ctx: Context) -> None:
        camp.ballots.twists.protected.append(aim.person)
