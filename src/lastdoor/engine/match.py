"""One game being played, as a value: a move gives a new match and leaves the old one as it was."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, Final, Literal

import msgspec

from lastdoor.engine.chance import Chance
from lastdoor.engine.clock import Millis, Wait
from lastdoor.engine.events import Context, Event, GameOver, Told
from lastdoor.engine.game import AnyGame, Setup
from lastdoor.engine.prompts import Answers, Prompt, answer, scoped
from lastdoor.packs import Pack

HOST: Final = "host"
Actor = int | Literal["host"]


class SavedMatch(msgspec.Struct, frozen=True):
    """All there is to store. Loading it replays no rules."""

    number: int
    """Which of its room's matches this is. It keeps one match's prompts out of the next."""
    players: int
    chance: Chance
    state: msgspec.Raw


class Match:
    def __init__(self, game: AnyGame, pack: Pack, saved: SavedMatch) -> None:
        self.game = game
        self.pack = pack
        self.saved = saved
        self.told: list[Told[Event]] = []
        """The events of the move that led here."""
        self._private: dict[int, msgspec.Struct] = {}
        self._prompts: dict[Actor, list[Prompt]] = {}

    @classmethod
    def start(
        cls, game: AnyGame, setup: Setup[Any], seed: str, now: Millis, number: int = 1
    ) -> "Match":
        game.check_players(setup.players)
        game.check_setup(setup)
        blank = SavedMatch(number, setup.players, Chance(seed), msgspec.Raw())
        ctx = Context(now, Chance(seed))
        return cls(game, setup.pack, blank)._leading_to(game.start(setup, ctx), ctx)

    @cached_property
    def state(self) -> Any:
        """For reading only."""
        return self._copy_state()

    @cached_property
    def public(self) -> msgspec.Struct:
        return self.game.public(self.state)

    def private(self, seat: int) -> msgspec.Struct:
        if seat not in self._private:
            self._private[seat] = self.game.private(self.state, seat)
        return self._private[seat]

    def check_views(self) -> None:
        """Build all that anyone is shown, so that a state that cannot be is never stored."""
        _ = self.public, self.wait, self.deadline, self.prompts(HOST), self.may_chat(None)
        for seat in range(self.saved.players):
            _ = self.private(seat), self.prompts(seat), self.may_chat(seat)

    @cached_property
    def winners(self) -> list[int] | None:
        return self.game.winners(self.state)

    @property
    def over(self) -> bool:
        return self.winners is not None

    @property
    def wait(self) -> Wait | None:
        return None if self.over else self.game.wait(self.state)

    @property
    def deadline(self) -> Millis | None:
        return None if self.over else self.game.deadline(self.state)

    def prompts(self, actor: Actor) -> list[Prompt]:
        if self.over:
            return []
        if actor not in self._prompts:
            game, state = self.game, self.state
            asked = game.host_prompts(state) if actor == HOST else game.prompts(state, actor)
            self._prompts[actor] = scoped(self.saved.number, asked)
        return self._prompts[actor]

    def may_chat(self, seat: int | None) -> bool:
        return self.over or self.game.may_chat(self.state, seat)

    def play(self, actor: Actor, key: str, answers: Answers, now: Millis) -> "Match":
        move = answer(self.prompts(actor), key, answers, now)
        if isinstance(actor, int):
            return self.after(lambda state, ctx: self.game.play(state, actor, move, ctx), now)
        return self.after(lambda state, ctx: self.game.host_play(state, move, ctx), now)

    def expire(self, now: Millis) -> "Match":
        return self.after(self.game.expire, now)

    def skip(self, now: Millis) -> "Match":
        return self.after(self.game.skip, now)

    def extend(self, extra: Millis, now: Millis) -> "Match":
        return self.after(lambda state, _: self.game.extend(state, extra), now)

    def after(self, change: Callable[[Any, Context], object], now: Millis) -> "Match":
        """The match that results from running `change` on a copy of the state."""
        state = self._copy_state()
        ctx = Context(now, msgspec.structs.replace(self.saved.chance))
        change(state, ctx)
        return self._leading_to(state, ctx)

    def _leading_to(self, state: Any, ctx: Context) -> "Match":
        encoded = msgspec.Raw(_ENCODER.encode(state))
        saved = msgspec.structs.replace(self.saved, chance=ctx.chance, state=encoded)
        match = Match(self.game, self.pack, saved)
        match.state = state
        if match.winners is not None:
            ctx.announce(GameOver(match.winners))
        match.told = ctx.told
        return match

    def _copy_state(self) -> Any:
        return msgspec.json.decode(
            self.saved.state, type=self.game.state_type, dec_hook=lambda _type, _hash: self.pack
        )


def _pack_hash(pack: Pack) -> str:
    return pack.hash


_ENCODER = msgspec.json.Encoder(enc_hook=_pack_hash)


@cache
def history_decoder(game: AnyGame) -> msgspec.json.Decoder[list[Told[Event]]]:
    """Reads back the stored `told` of one move."""
    told: Any = Told
    events: Any = game.event_type
    history: Any = list
    return msgspec.json.Decoder(history[told[events | GameOver]])
