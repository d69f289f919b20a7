"""Coming in, sitting down and going away."""

from lastdoor.errors import Forbidden, Illegal
from lastdoor.rooms.names import bot_name, outline
from lastdoor.rooms.situation import Draft, Situation
from lastdoor.rooms.snapshot import Member, Room
from lastdoor.rooms.views import Happening, Role


def table_full(now: Situation) -> bool:
    """Whether every seat in the lobby is a person's. A bot always gives up its seat."""
    people = sum(member.is_person for member in now.room.seated)
    return now.status == "lobby" and people >= now.game.players[-1]


def admit(draft: Draft, name: str, role: Role, token_hash: str) -> None:
    if role == "screen":
        _enrol(draft.room, name, role, token_hash)
        return
    if namesake := _namesake(draft.room, name):
        claimable = int(namesake.is_person and namesake.id in draft.room.seats)
        message = "Someone here already has that name, or one that looks like it."
        raise Illegal("name_taken", message, claimable=claimable)
    if role == "player" and table_full(draft):
        raise Illegal("table_full", "Every seat is taken. You can join as a spectator.")
    draft.notice("joined", _enrol(draft.room, name, role, token_hash))
    reseat(draft)


def admit_claimant(draft: Draft, name: str, token_hash: str) -> None:
    """Let in someone who says that a seat is theirs, to watch until the host decides."""
    owner = _namesake(draft.room, name)
    if not (owner and owner.is_person and owner.id in draft.room.seats):
        raise Illegal("no_such_seat", "No one with that name has a seat here.")
    _enrol(draft.room, owner.name, "spectator", token_hash).claims = owner.id
    draft.notice("claimed", owner)


def add_bot(draft: Draft) -> None:
    _enrol(draft.room, bot_name(member.name for member in draft.room.members), "bot", None)
    reseat(draft)


def remove(draft: Draft, member: Member, why: Happening) -> None:
    room = draft.room
    if member.is_person:
        draft.notice(why, member)
    draft.void_token(member, why)
    if draft.match and member.id in room.seats:
        member.role, member.departed, member.stand_in = "bot", True, False
    else:
        room.members.remove(member)
    deny_claims_on(draft, member)
    reseat(draft)


def deny_claim(draft: Draft, claimant: Member, owner: Member) -> None:
    if outline(claimant.name) == outline(owner.name):
        # They came in under the owner's name, and have none of their own to stay under.
        remove(draft, claimant, "claim_denied")
    else:
        claimant.claims = None
        draft.notice("claim_denied", owner)


def deny_claims_on(draft: Draft, owner: Member) -> None:
    for claimant in [member for member in draft.room.members if member.claims == owner.id]:
        deny_claim(draft, claimant, owner)


def reseat(draft: Draft) -> None:
    """In the lobby, seat who can be: people before bots, and those seated before those waiting."""
    if draft.match:
        return
    room = draft.room
    room.members = [member for member in room.members if not member.departed]
    place = {member_id: seat for seat, member_id in enumerate(room.seats)}
    queue = sorted(
        (member for member in room.members if member.role in ("player", "bot")),
        key=lambda member: place.get(member.id, len(place)),
    )
    chosen = sorted(queue, key=lambda member: member.role == "bot")[: draft.game.players[-1]]
    room.seats = [member.id for member in queue if member in chosen]
    room.members = [m for m in room.members if m.role != "bot" or m.id in room.seats]


def check_door(room: Room, most_members: int) -> None:
    if room.locked:
        raise Forbidden("locked", "The host has locked this room.")
    if sum(member.role != "bot" for member in room.members) >= most_members:
        raise Illegal("room_full", f"A room holds {most_members} members.", max=most_members)


def _namesake(room: Room, name: str) -> Member | None:
    named = (member for member in room.members if member.role != "screen")
    # Someone who left in mid-game may come back under their own name, to watch.
    return next((m for m in named if not m.departed and outline(m.name) == outline(name)), None)


def _enrol(room: Room, name: str, role: Role, token_hash: str | None) -> Member:
    member = Member(room.admitted, name, role, token_hash)
    room.admitted += 1
    room.members.append(member)
    return member
