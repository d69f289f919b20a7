"""A scenario that knows its way round a game of Bunker."""

import msgspec

from lastdoor.games import GAMES
from lastdoor.games.bunker.table import Special
from lastdoor.packs import Pack
from tests.scenario import Scenario

BUNKER = GAMES["bunker"]
PACK = BUNKER.builtin_pack()


def retagged(tags):
    """The built-in pack, with `tags(card)` on each card."""
    return Pack(msgspec.structs.replace(card, tags=tags(card)) for card in PACK.cards)


class Play(Scenario):
    """No one holds a Special Condition until they are given one."""

    def __init__(self, players, **options):
        super().__init__(BUNKER, players, **options)
        self.arrange(lambda state: [one.specials.clear() for one in state.table.characters])

    @property
    def phase(self):
        return self.public.phase.__struct_config__.tag

    def reach(self, phase, in_round=0):
        self.skip_until(lambda: self.phase == phase and self.public.round >= in_round)
        return self

    def give(self, who, *slugs):
        specials = [Special(f"special.{slug}") for slug in slugs]
        self.arrange(lambda state: state.table.characters[who].specials.extend(specials))

    def special(self, seat, /, **answers):
        self.do(seat, "special", **answers)

    def targets(self, seat, field):
        prompt = self.offered(seat, "special")
        return prompt.options(field) if prompt else None

    def set_card(self, who, deck, card=None, up=True):
        def change(state):
            held = state.table.characters[who].cards[self.slot(who, deck)]
            held.card, held.up = card or held.card, up

        self.arrange(change)

    def slot(self, who, deck):
        return [held.deck for held in self.public.characters[who].cards].index(deck)

    def cards(self, who, deck):
        return [held.card for held in self.state.table.characters[who].cards if held.deck == deck]

    def choices(self, voter):
        prompt = self.offered(voter, "vote")
        return prompt.options("who") if prompt else None

    def vote(self, *against):
        """Cast ballots in seat order, None for none, and go on until they are counted."""
        self.reach("ballot")
        opened = self.match.wait
        for voter, who in enumerate(against):
            if who is not None:
                self.do(voter, "vote", who=who)
        if self.match.wait == opened:
            self.skip()
        self.skip_until(lambda: self.phase != "explain")

    def expel(self, who):
        """Go on to that character's story."""
        self.reach("ballot")
        self.vote(*(who if who in (self.choices(v) or []) else None for v in self.seats))
        self.reach("story")
        assert self.public.phase.who == who

    def finish(self):
        self.skip_until(lambda: self.match.over)
        return self.match.winners

    @property
    def seats(self):
        return range(self.match.players)

    def who(self, kind):
        return [event["who"] for event in self.events(kind)]
