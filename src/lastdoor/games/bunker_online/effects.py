"""What abilities can do here, beyond the effects that both Bunkers share."""

from typing import Literal

from msgspec.structs import replace

from lastdoor.engine import Context
from lastdoor.games.bunker_online.characteristics import SEVERITIES, WELL
from lastdoor.games.bunker_online.events import Skill, Treated
from lastdoor.games.bunker_online.table import Table
from lastdoor.games.common.characters import Held
from lastdoor.games.common.effects import (
    Aim,
    AnyCamp,
    Discard,
    Effect,
    Expose,
    OnCard,
    Peek,
    Redraw,
    Rotate,
    Shuffle,
    Steal,
    Swap,
    within,
)
from lastdoor.games.common.events import Lost, Received
from lastdoor.games.common.vote_effects import (
    Ban,
    DoubleAgainst,
    DoubleVote,
    Protect,
    VoidVote,
    VoteEffect,
)
from lastdoor.packs import Pack


class Cure(OnCard, tag="cure", frozen=True):
    """Take away a condition or a phobia."""

    def aims(self, camp: AnyCamp, actor: int) -> list[Aim]:
        aims = super().aims(camp, actor)
        return [aim for aim in aims if not _seen_to_be_well(camp, _held(camp, aim))]

    def apply(self, camp: AnyCamp, actor: int, aim: Aim, ctx: Context) -> None:
        held = _held(camp, aim)
        if not _well(camp, held):
            camp.stock.discard(held.card)
            held.card, held.extra = None, WELL
        ctx.announce(Treated(aim.person, held.public()))


class Regrade(OnCard, tag="regrade", frozen=True):
    """Make a condition milder or worse. One that has no grade stays as it is."""

    deck: str | None = "health"
    by: int = -1

    def aims(self, camp: AnyCamp, actor: int) -> list[Aim]:
        held = ((aim, _held(camp, aim)) for aim in super().aims(camp, actor))
        return [aim for aim, one in held if not one.up or _severity(one) is not None]

    def apply(self, camp: AnyCamp, actor: int, aim: Aim, ctx: Context) -> None:
        held = _held(camp, aim)
        severity = _severity(held)
        if severity is not None and severity + self.by < 0:
            Cure().apply(camp, actor, aim, ctx)
            return
        if held.extra and severity is not None:
            held.extra = replace(held.extra, level=min(severity + self.by, SEVERITIES - 1))
        ctx.announce(Treated(aim.person, held.public()))


def _held(camp: AnyCamp, aim: Aim) -> Held:
    held: Held = camp.characters[aim.person].cards[aim.place]
    return held


def _severity(held: Held) -> int | None:
    return held.extra.level if held.extra else None


def _well(camp: AnyCamp, held: Held) -> bool:
    return camp.pack[held.card].healthy if held.card else held.extra == WELL


def _seen_to_be_well(camp: AnyCamp, held: Held) -> bool:
    return held.up and _well(camp, held)


class RedrawAll(Effect[Table], tag="redraw_all", frozen=True):
    deck: str

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        for each in Redraw(self.deck).aims(camp, actor):
            Redraw().apply(camp, actor, each, ctx)


class ExposeAll(Effect[Table], tag="expose_all", frozen=True):
    deck: str

    def aims(self, camp: Table, actor: int) -> list[Aim]:
        return [Aim()] if Expose(self.deck, "anyone").aims(camp, actor) else []

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        for who in camp.inside():
            camp.expose(who, ctx, camp.characters[who].slots(self.deck))


class Gain(Effect[Table], tag="gain", frozen=True):
    """The actor draws one more card of a deck."""

    deck: str
    up: bool = True

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        held = camp.fresh(self.deck, actor, ctx.chance)
        held.up = self.up
        camp.characters[actor].take(held)
        ctx.announce(Received(actor, held.public()))


class Stow(Effect[Table], tag="stow", frozen=True):
    """Move someone's open card into the bunker, where it stays whatever becomes of them."""

    deck: str = "equipment"

    def aims(self, camp: Table, actor: int) -> list[Aim]:
        return Discard(self.deck, up=True).aims(camp, actor)

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        held = camp.characters[aim.person].cards.pop(aim.place)
        ctx.announce(Lost(aim.person, held.public()))
        camp.refit(camp.shelter.with_item(held), "items", ctx)


class Places(Effect[Table], tag="places", frozen=True):
    by: Literal[-1, 1]

    def aims(self, camp: Table, actor: int) -> list[Aim]:
        return [Aim()] if camp.can_change_places(self.by) else []

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.change_places(self.by, ctx)


class NewCatastrophe(Effect[Table], tag="new_catastrophe", frozen=True):
    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.redraw_catastrophe(ctx)


class NewShelter(Effect[Table], tag="new_bunker", frozen=True):
    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.rebuild(None, ctx)


class Supply(Effect[Table], tag="supply", frozen=True):
    months: int = 6

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.refit(replace(camp.shelter, food=camp.shelter.food + self.months), "food", ctx)


class Furnish(Effect[Table], tag="furnish", frozen=True):
    """The bunker gains an item."""

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.refit(camp.shelter.with_item(camp.fresh("item", actor, ctx.chance)), "items", ctx)


class Mend(Effect[Table], tag="mend", frozen=True):
    def aims(self, camp: Table, actor: int) -> list[Aim]:
        return [Aim()] if camp.shelter.defect else []

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.refit(replace(camp.shelter, defect=None), "defect", ctx)


class BringBack(Effect[Table], tag="bring_back", frozen=True):
    def aims(self, camp: Table, actor: int) -> list[Aim]:
        return [Aim(who) for who in camp.outside() if who != actor]

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.bring_back(aim.person, ctx)


class _OnRival(Effect[Table], frozen=True):
    """A vote card that is aimed at someone else."""

    def aims(self, camp: Table, actor: int) -> list[Aim]:
        return [Aim(who) for who in within(camp, actor, "other")]


class Gag(_OnRival, tag="gag", frozen=True):
    """Silence someone for the rest of this round, which costs them their defence."""

    def aims(self, camp: Table, actor: int) -> list[Aim]:
        return [aim for aim in super().aims(camp, actor) if not camp.silenced(aim.person)]

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.silence(aim.person, camp.round, ctx)


class Backfire(_OnRival, tag="backfire", frozen=True):
    """Someone must vote against themselves."""

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.ballots.twists.forced.append((aim.person, aim.person))
        camp.ballots.hand_back(aim.person)


class Redirect(_OnRival, tag="redirect", frozen=True):
    """Ballots against the actor count against someone else."""

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.redirects.append((actor, aim.person))


class Cancel(Effect[Table], tag="cancel", frozen=True):
    """It has no aim of its own: it is played only in answer to another ability."""

    def aims(self, camp: Table, actor: int) -> list[Aim]:
        return []

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        """All it does is keep the other ability from being applied."""


AnyEffect = (
    Redraw
    | RedrawAll
    | Discard
    | Steal
    | Swap
    | Shuffle
    | Rotate
    | Peek
    | Expose
    | ExposeAll
    | Gain
    | Stow
    | Cure
    | Regrade
    | Places
    | NewCatastrophe
    | NewShelter
    | Supply
    | Furnish
    | Mend
    | BringBack
    | Protect
    | DoubleVote
    | VoidVote
    | DoubleAgainst
    | Ban
    | Gag
    | Backfire
    | Redirect
    | Cancel
)

SKILLS: dict[Skill, AnyEffect] = {
    "cure": Cure("health"),
    "calm": Cure("phobia"),
    "expose": Expose(),
    "peek": Peek(),
    "retrain": Redraw("profession"),
    "steal": Steal("backpack"),
    "supply": Supply(),
    "stock": Furnish(),
    "mend": Mend(),
    "protect": Protect(),
    "sway": DoubleVote(),
    "gag": Gag(),
}
_DEFAULT_SKILL: Skill = "peek"


def skill_of(pack: Pack, profession: str | None) -> Skill:
    named = pack[profession].ability if profession else None
    return next((skill for skill in SKILLS if skill == named), _DEFAULT_SKILL)


def effect_of(pack: Pack, deck: str, card: str | None) -> AnyEffect:
    """Of a profession or a Special Ability."""
    if deck == "profession":
        return SKILLS[skill_of(pack, card)]
    assert card is not None
    effect: AnyEffect = pack.effect(card, AnyEffect)
    return effect


def sways_vote(effect: AnyEffect) -> bool:
    return isinstance(effect, VoteEffect | _OnRival)
