"""What a member may do now, and doing it. A room's commands are prompts, just as a game's are."""

from collections.abc import Iterator

from lastdoor.engine import Prompt
from lastdoor.engine.match import HOST, Actor
from lastdoor.engine.prompts import Answers, answer, scoped
from lastdoor.errors import Forbidden, Illegal
from lastdoor.rooms.commands import cards, clock, lobby, members, moderation
from lastdoor.rooms.situation import Draft, Situation
from lastdoor.rooms.snapshot import Member

_HANDLERS = (
    lobby.HANDLERS | cards.HANDLERS | clock.HANDLERS | members.HANDLERS | moderation.HANDLERS
)


def prompts_for(now: Situation, member: Member) -> list[Prompt]:
    match = now.match
    in_game = [p for actor in _actors(now, member) for p in match.prompts(actor)] if match else []
    return in_game + _room_prompts(now, member)


def obey(draft: Draft, member: Member, key: str, answers: Answers) -> None:
    if match := draft.match:
        for actor in _actors(draft, member):
            if _has(match.prompts(actor), key):
                draft.adopt(match.play(actor, key, answers, draft.now))
                return
    offered = _room_prompts(draft, member)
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


def _room_prompts(now: Situation, member: Member) -> list[Prompt]:
    prompts = _host_prompts(now) if member.id == now.room.host else []
    prompts += scoped("room", members.offer(now, member))
    for prompt in prompts:
        prompt.optional = prompt.verb != "start"
    return prompts


def _host_prompts(now: Situation) -> list[Prompt]:
    return scoped(
        "host", [*lobby.offer(now), *cards.offer(now), *clock.offer(now), *moderation.offer(now)]
    )


def _explain_refusal(now: Situation, member: Member, key: str) -> None:
    """Give a better reason than "not offered", where one rests on what the member can see."""
    if _has(_host_prompts(now), key):
        raise Forbidden("host_only", "Only the host can do that.")
    seat = now.room.seat_of(member)
    if now.match and seat is not None and _has(now.match.prompts(seat), key):
        raise Illegal("paused", "The game is paused.")


def _has(prompts: list[Prompt], key: str) -> bool:
    return any(prompt.key == key for prompt in prompts)
