"""What a member may do now, and doing it. A room's commands are prompts, just as a game's are."""

from collections.abc import Iterable, Iterator

from lastdoor.engine import Prompt
from lastdoor.engine.match import HOST, Actor
from lastdoor.engine.prompts import Answers, answer, scoped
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
    return as_host + _of_room("room", members.offer(now, member))


def passing_prompts(now: Situation, member: Member) -> list[Prompt]:
    """Those that a move can change. The likeliest to change go last, where a patch is shortest."""
    prompts = _room_passing(now, member)
    if now.match:
        for actor in _actors(now, member):
            prompts += now.match.prompts(actor)
    return prompts


def obey(draft: Draft, member: Member, key: str, answers: Answers) -> None:
    if match := draft.match:
        for actor in _actors(draft, member):
            if _has(match.prompts(actor), key):
                if member.muted and actor != HOST and _has_words(answers):
                    raise Forbidden("muted", "You are muted, so leave the words out.")
                draft.adopt(match.play(actor, key, answers, draft.now))
                return
    offered = standing_prompts(draft, member) + _room_passing(draft, member)
    if not _has(offered, key):
        _explain_refusal(draft, member, key)
    move = answer(offered, key, answers, draft.now)
    _HANDLERS[move.verb](draft, member, move)


def _actors(now: Situation, member: Member) -> Iterator[Actor]:
    seat = now.room.seat_of(member)
    if seat is not None and not now.room.pauses:
        yield seat
    if member.id == now.room.host:
        yield HOST


def _host_standing(now: Situation) -> list[Prompt]:
    return _of_room("host", [*lobby.offer(now), *cards.offer(now), *moderation.offer(now)])


def _room_passing(now: Situation, member: Member) -> list[Prompt]:
    prompts = [chat.SAY] if chat.may_say(now, member) else []
    if member.id == now.room.host:
        prompts += _of_room("host", clock.offer(now))
    return prompts


def _of_room(scope: str, offered: Iterable[Prompt]) -> list[Prompt]:
    prompts = scoped(scope, offered)
    for prompt in prompts:
        prompt.optional = prompt.verb != "start"
    return prompts


def _explain_refusal(now: Situation, member: Member, key: str) -> None:
    """Give a better reason than "not offered", where one rests on what the member can see."""
    if _has(_host_standing(now) + _of_room("host", clock.offer(now)), key):
        raise Forbidden("host_only", "Only the host can do that.")
    seat = now.room.seat_of(member)
    if now.match and seat is not None and _has(now.match.prompts(seat), key):
        raise Illegal("paused", "The game is paused.")


def _has_words(answers: Answers) -> bool:
    return any(isinstance(given, str) and given.strip() for given in answers.values())


def _has(prompts: list[Prompt], key: str) -> bool:
    return any(prompt.key == key for prompt in prompts)
