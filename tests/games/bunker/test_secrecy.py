"""The secrecy check must be able to fail: each of these leaks is planted, and has to be found."""

import msgspec
import pytest

from lastdoor.engine import Chance
from lastdoor.games.bunker.events import Struck
from lastdoor.games.bunker.game import Bunker
from tests.conformance.kits import bunker as kit
from tests.conformance.secrecy import Leak, check_secrecy
from tests.conformance.walk import walk


def last_card(state):
    return state.table.characters[1].cards[-1].card


class InAView(Bunker):
    def public(self, state):
        return msgspec.structs.replace(super().public(state), named_deck=last_card(state))


class InABallot(Bunker):
    def public(self, state):
        return msgspec.structs.replace(
            super().public(state), bans=[*state.table.ballots.cast.items()]
        )


class InAnEvent(Bunker):
    def play(self, state, seat, move, ctx):
        super().play(state, seat, move, ctx)
        ctx.announce(Struck(last_card(state)))


class InAPrompt(Bunker):
    def prompts(self, state, seat):
        prompts = super().prompts(state, seat)
        for prompt in prompts:
            prompt.not_before = len(state.table.characters[1].specials[0].card)
        return prompts


class InAWait(Bunker):
    def play(self, state, seat, move, ctx):
        super().play(state, seat, move, ctx)
        state.extend(len(last_card(state)))


@pytest.mark.parametrize("leaky", [InAView, InABallot, InAnEvent, InAPrompt, InAWait])
def test_a_planted_leak_is_found(leaky):
    chance = Chance.named("leaks")
    with pytest.raises(Leak):
        [check_secrecy(kit, turn, 0, chance) for turn in walk(leaky(), 5, {}, 0)]
