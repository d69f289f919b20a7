"""The conformance suite can fail: each of these planted leaks is caught."""

import msgspec
import pytest

from lastdoor.engine import Chance, Prompt, pick
from lastdoor.games.bunker_online.game import BunkerOnline
from lastdoor.games.common.events import Received
from tests.conformance.kits import bunker_online as kit
from tests.conformance.secrecy import Leak, check_secrecy
from tests.conformance.walk import walk


def secret(state):
    return next(held for held in state.table.characters[5].cards if held.deck == "facts")


class InView(BunkerOnline):
    def public(self, state):
        return msgspec.structs.replace(super().public(state), catastrophe=secret(state).card)


class InEvent(BunkerOnline):
    def play(self, state, seat, move, ctx):
        ctx.announce(Received(5, secret(state).face()))
        super().play(state, seat, move, ctx)


class InPanel(BunkerOnline):
    def host_prompts(self, state):
        return [Prompt("cure", [pick("card", [secret(state).card])], optional=True)]


class InWait(BunkerOnline):
    def wait(self, state):
        return msgspec.structs.replace(state.wait, since=len(secret(state).card))


def watch(game):
    for turn, _ in zip(walk(game, 6, {}, 0), range(6), strict=False):
        check_secrecy(kit, turn, None, Chance.named(turn.now))


@pytest.mark.parametrize("leaky", [InView, InEvent, InPanel, InWait])
def test_a_planted_leak_is_caught(leaky):
    watch(BunkerOnline())
    with pytest.raises(Leak):
        watch(leaky())
