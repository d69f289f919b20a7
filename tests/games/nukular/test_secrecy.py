"""The conformance suite looks for leaks. These are planted, to show that it would find one."""

import msgspec
import pytest

from lastdoor.engine import Chance, pick
from lastdoor.games.nukular import events
from lastdoor.games.nukular.game import Nukular
from lastdoor.games.nukular.reactions import Window
from tests.conformance.kits import nukular as kit
from tests.conformance.secrecy import Leak, check_secrecy
from tests.conformance.walk import walk


class ShowsTargets(Nukular):
    def public(self, state):
        view = super().public(state)
        targets = [bomb.aim.target for bomb in state.table.bombs]
        return msgspec.structs.replace(view, display=targets)


class ShowsThePilesOrder(Nukular):
    def prompts(self, state, seat):
        prompts = super().prompts(state, seat)
        order = [target.who for target in state.table.targets.cards]
        for prompt in prompts:
            if prompt.verb == "aim":
                field = prompt.fields[0]
                prompt.fields[0] = pick(
                    field.name, sorted(prompt.options(field.name), key=order.index)
                )
        return prompts


class AnnouncesHands(Nukular):
    def play(self, state, seat, move, ctx):
        super().play(state, seat, move, ctx)
        ctx.announce(events.Gained(state.table.despots[seat].hand))


class WaitsOnlyForThoseWhoCanAnswer(Nukular):
    def play(self, state, seat, move, ctx):
        super().play(state, seat, move, ctx)
        if isinstance(state.step, Window):
            hands = [state.table.despots[who].hand for who in state.step.waiting]
            state.extend(1000 * any("denial" in hand for hand in hands))


def search(game):
    chance = Chance.named("twins")
    for turn in walk(game, 3, {}, 1):
        for viewer in (None, 0, 1, 2):
            check_secrecy(kit, turn, viewer, chance)


@pytest.mark.parametrize(
    "leaky", [ShowsTargets, ShowsThePilesOrder, AnnouncesHands, WaitsOnlyForThoseWhoCanAnswer]
)
def test_a_planted_leak_is_found(leaky):
    with pytest.raises(Leak):
        search(leaky())
