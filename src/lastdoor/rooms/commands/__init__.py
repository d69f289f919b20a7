"""What a member may do now, and doing it. A room's commands are prompts, just as a game's are."""

from collections.abc import Iterable

from lastdoor.engine import Prompt
from lastdoor.engine.match import HOST, Actor
from lastdoor.engine.prompts import Answers, answer, find, scoped
from lastdoor.errors import Forbidden, Illegal
from lastdoor.rooms.commands import cards, chat, clock, lobby, members, moderation
from lastdoor.rooms.situation import Draft, Situation
from lastdoor.rooms.snapshot import Member

_HANDLERS = {
    verb: handler
    for module in (cards, chat, clock, lobby, members, moderation)
    for verb, handler in module.HANDLERS.items()
}


def standing_prompts(now: Situation, member: Member) -> list[Prompt]:
    """Those that follow from the status and the room's view alone, whatever happens in the game."""
    as_host = _host_standing(now) if member.id == now.room.host else []
    leaving = [members.LEAVE] if member.is_person else []
    return as_host + leaving + _of_room("room", members.offer(now, member))


def passing_prompts(now: Situation, member: Member, seat: int | None) -> list[Prompt]:
    """Those that a move can change. The likeliest to change go last, where a patch is shortest."""
    prompts = _room_passing(now, member, seat)
    if match := now.match:
        for actor in _actors(now, member, seat):
            prompts += match.prompts(actor)
    return prompts


def obey(now: Situation, member: Member, key: str, answers: Answers) -> Draft:
    seat = now.room.seat_of(member)
    if match := now.match:
        for actor in _actors(now, member, seat):
            if find(match.prompts(actor), key):
                if member.muted and actor != HOST and _has_words(answers):
                    raise Forbidden("muted", "You are muted, so leave the words out.")
                return Draft.of_move(now, match.play(actor, key, answers, now.now))
    offered = standing_prompts(now, member) + _room_passing(now, member, seat)
    if not find(offered, key):
        _explain_refusal(now, seat, key)
    move, draft = answer(offered, key, answers, now.now), Draft.of_room(now)
    _HANDLERS[move.verb](draft, draft.room.member(member.id), move)
    return draft


def _actors(now: Situation, member: Member, seat: int | None) -> list[Actor]:
    actors: list[Actor] = [] if seat is None or now.room.pauses else [seat]
    return [*actors, HOST] if member.id == now.room.host else actors


def _host_standing(now: Situation) -> list[Prompt]:
    return _of_room("host", [*lobby.offer(now), *cards.offer(now), *moderation.offer(now)])


def _room_passing(now: Situation, member: Member, seat: int | None) -> list[Prompt]:
    prompts = [chat.SAY] if chat.may_say(now, member, seat) else []
    if member.id == now.room.host:
        prompts += _of_room("host", clock.offer(now))
    return prompts


def _of_room(scope: str, offered: Iterable[Prompt]) -> list[Prompt]:
    prompts = scoped(scope, list(offered))
    for prompt in prompts:
        prompt.optional = prompt.verb != "start"
    return prompts


def _explain_refusal(now: Situation, seat: int | None, key: str) -> None:
    """Give a better reason than "not offered", where one rests on what the member can see."""
    if find(_host_standing(now) + _of_room("host", clock.offer(now)), key):
        raise Forbidden("host_only", "Only the host can do that.")
    if now.match and seat is not None and find(now.match.prompts(seat), key):
        raise Illegal("paused", "The game is paused.")


def _has_words(answers: Answers) -> bool:
    return any(isinstance(given, str) and given.strip() for given in answers.values())
