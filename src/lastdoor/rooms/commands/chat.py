"""Talking."""

from lastdoor.engine import Move, Prompt, Text
from lastdoor.rooms.commands.handler import Handler
from lastdoor.rooms.situation import Draft, Situation
from lastdoor.rooms.snapshot import Member
from lastdoor.rooms.views import Said

SAY = Prompt("say", [Text("text", 1, 500)], optional=True, key="room.say")


def may_say(now: Situation, member: Member, seat: int | None) -> bool:
    # Until the host believes a claimant, they may not speak under the name they claim.
    if member.muted or member.claims is not None or not member.is_person:
        return False
    return not now.match or now.match.may_chat(seat)


def _say(draft: Draft, member: Member, move: Move) -> None:
    draft.chat.append(Said(member.id, member.name, move.text("text")))


HANDLERS: dict[str, Handler] = {"say": _say}
