"""The effects of Special Conditions that only the tabletop game has."""

from typing import Literal

from lastdoor.engine import Chance, Context
from lastdoor.games.bunker.events import Refitted
from lastdoor.games.bunker.options import Options
from lastdoor.games.bunker.records import Find
from lastdoor.games.bunker.table import Special, Table
from lastdoor.games.common import effects
from lastdoor.games.common.effects import Aim, AnyCamp, Effect
from lastdoor.games.common.vote_effects import Ban, DoubleAgainst, DoubleVote, VoidVote
from lastdoor.packs import Card, CardId, Pack


class Ward(Effect[Table], tag="ward", frozen=True):
    ward: Literal["left", "right", "youngest", "oldest", "first_health"]

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        """It is never played; see `wards`."""


class Confiscate(effects.Steal, tag="confiscate", frozen=True):
    """A theft that earns its victim another Special Condition."""

    def apply(self, camp: AnyCamp, actor: int, aim: Aim, ctx: Context) -> None:
        assert isinstance(camp, Table)
        super().apply(camp, actor, aim, ctx)
        deal_special(camp, aim.person, ctx.chance)


class Revote(Effect[Table], tag="revote", frozen=True):
    """The game puts a new ballot in place of whatever was to follow."""

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        vote = camp.current_vote
        vote.annulled, vote.by_lot = vote.shown, False


class NameDeck(Effect[Table], tag="name_deck", frozen=True):
    def aims(self, camp: Table, actor: int) -> list[Aim]:
        hidden = {deck for who in camp.speakers for deck in camp.characters[who].hidden_decks()}
        return [Aim(deck=deck) for deck in camp.options.dealt_decks() if deck in hidden]

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.named_deck = aim.deck


class Silence(Effect[Table], tag="silence", frozen=True):
    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.silence = True


class Infect(Effect[Table], tag="infect", frozen=True):
    """Give the actor's Health to someone who voted against them."""

    def aims(self, camp: Table, actor: int) -> list[Aim]:
        if not camp.characters[actor].slots("health"):
            return []
        against = (ballot.voter for ballot in camp.current_vote.shown if ballot.against == actor)
        return [Aim(voter) for voter in against if voter != actor]

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        effects.hand_over(camp, actor, camp.characters[actor].slots("health")[0], aim.person, ctx)


class OnFind(Effect[Table], frozen=True):
    """An effect that is aimed at a revealed Bunker card."""

    def aims(self, camp: Table, actor: int) -> list[Aim]:
        return [Aim(slot=pair) for pair, find in enumerate(camp.finds) if find and self.fits(find)]

    def fits(self, find: Find) -> bool:
        return find.holder is not None


def find_at(table: Table, aim: Aim) -> Find:
    find = table.finds[aim.place]
    assert find
    return find


class Refit(OnFind, tag="refit", frozen=True):
    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        find = find_at(camp, aim)
        new = camp.stock.draw(camp.pack.deck("bunker"), ctx.chance)
        if new:
            camp.stock.discard(find.bunker)
            ctx.announce(Refitted(find.bunker, new))
            find.bunker = new


class Smuggle(OnFind, tag="smuggle", frozen=True):
    def fits(self, find: Find) -> bool:
        return find.holder == "bunker"

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        find_at(camp, aim).holder = "expelled"


class Sabotage(OnFind, tag="sabotage", frozen=True):
    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        find_at(camp, aim).holder = None


class Raid(Effect[Table], tag="raid", frozen=True):
    """The card becomes one more Threat for the bunker, and its tags say what helps."""

    def apply(self, camp: Table, actor: int, aim: Aim, ctx: Context) -> None:
        camp.raiders = [
            special.card
            for character in camp.characters
            for special in character.specials
            if special.played and effect_of(camp.pack, special.card) == self
        ]


SpecialEffect = (
    effects.Shuffle
    | effects.Swap
    | effects.Redraw
    | effects.Discard
    | effects.Peek
    | DoubleVote
    | VoidVote
    | DoubleAgainst
    | Ban
    | Ward
    | Confiscate
    | Revote
    | NameDeck
    | Silence
    | Infect
    | Refit
    | Smuggle
    | Sabotage
    | Raid
)


def effect_of(pack: Pack, card: CardId) -> SpecialEffect:
    effect: SpecialEffect = pack.effect(card, SpecialEffect)
    return effect


def dealable_specials(pack: Pack, options: Options) -> list[Card]:
    """Those that can matter with these decks and in this mode."""
    return [card for card in pack.deck("special") if _matters(effect_of(pack, card.id), options)]


def _matters(effect: SpecialEffect, options: Options) -> bool:
    match effect:
        case OnFind() | Raid():
            return options.mode == "survival"
        case Infect() | Ward(ward="first_health"):
            return "health" in options.decks
        case Ward(ward="youngest" | "oldest"):
            return "biology" in options.decks
        case effects.OnCard(deck=deck) | effects.Shuffle(deck=deck):
            return deck is None or deck in options.decks
    return True


def deal_special(table: Table, who: int, chance: Chance) -> None:
    card = table.stock.deal(dealable_specials(table.pack, table.options), chance)
    table.characters[who].specials.append(Special(card))
