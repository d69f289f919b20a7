"""A scenario of Bunker Online, with shortcuts for setting the scene."""

from lastdoor.games import GAMES
from lastdoor.games.bunker_online.rounds import Round
from lastdoor.games.common.characters import Held, Particulars
from tests.scenario import Scenario

GAME = GAMES["bunker-online"]
PACK = GAME.builtin_pack()


class Camp(Scenario):
    def __init__(self, players=6, **settings):
        super().__init__(GAME, players, **settings)

    @property
    def phase(self):
        return self.public.phase.name

    @property
    def speaker(self):
        return self.public.phase.speaker

    @property
    def inside(self):
        return [who for who, one in enumerate(self.public.characters) if not one.expelled]

    def reach(self, phase, speaker=None):
        self.skip_until(lambda: self.phase == phase and speaker in (None, self.speaker))
        return self

    def begin_round(self, number, expelled=()):
        """Jump to the start of a round, as if these had been expelled before it."""

        def jump(state, ctx):
            state.table.round = number - 1
            for who in expelled:
                state.table.characters[who].expelled = True
            state.begin([Round()], ctx)

        self._adopt(self.match.after(jump, self.now))
        return self

    def ballot(self, votes):
        """Cast so many ballots against each of these, and no one's against themselves."""
        self.reach("ballot")
        voters = [*(who for who in self.inside if who in votes), *self.inside]
        left = dict(votes)
        for voter in dict.fromkeys(voters):
            against = max((who for who in left if who != voter), key=left.get)
            left[against] -= 1
            self.do(voter, "vote", who=against)
        assert not any(left.values())

    def expel_last(self):
        """Everyone votes out the last seat in the camp. Stops at the farewell."""
        *_, runner_up, last = self.reach("ballot").inside
        self.ballot({last: len(self.inside) - 1, runner_up: 1})
        self.reach("farewell")

    def card(self, who, deck):
        return next(held for held in self.private(who).cards if held.deck == deck)

    def cards(self, who, deck):
        return [held.card for held in self.private(who).cards if held.deck == deck]

    def place(self, who, deck):
        return who, self.private(who).cards.index(self.card(who, deck))

    def give(self, who, deck, card=None, up=False, **extra):
        """Put this card in place of the one that they hold of its deck."""
        slot = self.place(who, deck)[1]
        held = Held(deck, card and f"{deck}.{card}", up, Particulars(**extra) if extra else None)
        self.arrange(lambda state: state.table.characters[who].cards.__setitem__(slot, held))

    def show(self, deck, *people):
        def turn_up(state):
            for who in people or self.inside:
                state.table.characters[who].cards[self.place(who, deck)[1]].up = True

        self.arrange(turn_up)

    def use(self, actor, ability, /, **aim):
        """Hand someone a Special Ability, have them play it, and let it stand."""
        self.give(actor, "ability", ability)
        self.do(actor, "ability", f"ability.{ability}", **aim)
        self.skip()

    def panel(self, verb, /, about=None, **answers):
        if self.offered("host", "open_panel"):
            self.do("host", "open_panel")
        self.do("host", verb, about, **answers)

    def told(self, kind, field="who"):
        return [event[field] for event in self.events(kind)]
