"""A bot that races for the lid, and fights only when it is losing the race."""

from lastdoor.engine import Bot, Chance, Choice, Millis, Prompt, Sight
from lastdoor.games.mint_tin.options import Reflexes
from lastdoor.games.mint_tin.table import NEEDED_INSIDE, meeps_at, survivors
from lastdoor.games.mint_tin.view import MintTinPrivate, MintTinPublic

Span = tuple[Millis, Millis]

_TO_SPEND: dict[Reflexes, Span] = {"easy": (2000, 4000), "normal": (800, 1600), "hard": (300, 600)}
_PAST_COOLDOWN: dict[Reflexes, Span] = {"easy": (200, 900), "normal": (0, 200), "hard": (0, 0)}
_TO_START: Span = (2500, 3000)
_TO_TAKE_TURN: Span = (700, 1000)
_TO_SACRIFICE: Span = (2500, 4000)

_PREFERENCE = ("seal", "haul", "rally", "scout", "enter", "help", "stand", "toss", "trip", "knock")


class Racer(Bot[MintTinPublic, MintTinPrivate]):
    def delay(self, public: MintTinPublic, seat: int, chance: Chance) -> Millis:
        team = public.teams[seat]
        if public.monster.attacking:
            return chance.between(*_TO_SACRIFICE)
        if team.seven:
            return chance.between(*_TO_SPEND[public.reflexes])
        if public.turn is not None:
            return chance.between(*_TO_TAKE_TURN)
        if team.dice is None:
            return chance.between(*_TO_START)
        cooling = 0 if sum(team.dice) == 7 else public.cooldown
        return cooling + chance.between(*_PAST_COOLDOWN[public.reflexes])

    def choose(self, sight: Sight[MintTinPublic, MintTinPrivate], chance: Chance) -> Choice | None:
        offered = {prompt.verb: prompt for prompt in sight.prompts}
        meeps = sight.public.meeps
        if "decline" in offered:
            if survivors(meeps, sight.seat) <= NEEDED_INSIDE:
                return Choice(offered["decline"])
            hero = meeps_at(meeps, sight.seat, "standing") or meeps_at(meeps, sight.seat, "inside")
            return Choice(offered["sacrifice"], {"meep": [hero[0]]})
        verbs = (*_PREFERENCE, "drop", "roll")
        return next((_first(offered[verb]) for verb in verbs if verb in offered), None)


def _first(prompt: Prompt) -> Choice:
    return Choice(prompt, {"meep": prompt.options("meep")[:1]} if prompt.fields else {})
