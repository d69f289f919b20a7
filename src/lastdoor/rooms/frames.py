"""Building what members see. As with a game's views, nothing is shown unless it is named here."""

from collections.abc import Iterable, Sequence

import msgspec

from lastdoor.engine import Event, Prompt
from lastdoor.engine.events import Told, heard_by
from lastdoor.rooms import seating
from lastdoor.rooms.commands import passing_prompts, standing_prompts
from lastdoor.rooms.situation import Situation
from lastdoor.rooms.snapshot import Member
from lastdoor.rooms.views import (
    ChatLine,
    Door,
    Frame,
    Me,
    MemberView,
    Obstacle,
    Own,
    Recap,
    RecapSeat,
    RoomView,
    Shared,
)


def shared(now: Situation) -> Shared:
    room, match = now.room, now.match
    refusal = now.obstacle
    view = RoomView(
        code=room.code,
        game=room.game,
        options=room.options,
        pack=(match.pack if match else now.next_pack).hash,
        cards=room.cards,
        obstacle=Obstacle(refusal.code, refusal.message, refusal.details) if refusal else None,
        match=room.matches,
        members=[
            MemberView(m.id, m.name, m.role, now.online(m), m.stand_in, m.muted, m.claims, m.wins)
            for m in room.members
        ],
        seats=room.seats,
        host=room.host,
        clock=room.clock,
        pauses=room.pauses,
        locked=room.locked,
        streamer=room.streamer,
        winners=match.winners if match else None,
        recap=room.recap,
    )
    return Shared(now.status, view, match.wait if match else None)


def public(now: Situation) -> object:
    return now.match.public if now.match else {}


def me(now: Situation, member: Member) -> Me:
    return Me(member.id, now.room.seat_of(member), member.id == now.room.host)


def own(now: Situation, member: Member, me: Me, standing: list[Prompt]) -> Own:
    private: object = now.match.private(me.seat) if now.match and me.seat is not None else {}
    return Own(me, private, standing + passing_prompts(now, member, me.seat))


def whole(
    now: Situation, member: Member, history: Sequence[Told[Event]], chat: Iterable[ChatLine]
) -> Frame:
    return Frame(
        **msgspec.structs.asdict(shared(now)),
        **msgspec.structs.asdict(own(now, member, me(now, member), standing_prompts(now, member))),
        public=public(now),
        events=heard_by(now.room.seat_of(member), history),
        chat=list(chat),
        time=now.uptime,
    )


def door(now: Situation) -> Door:
    room = now.room
    return Door(room.code, room.game, now.status, room.locked, seating.table_full(now))


def recap(now: Situation, history: Sequence[Told[Event]]) -> Recap:
    view = shared(now)
    return Recap(
        game=view.room.game,
        options=view.room.options,
        pack=view.room.pack,
        seats=[RecapSeat(member.name, member.role == "bot") for member in now.room.seated],
        winners=view.room.winners or [],
        public=public(now),
        events=heard_by(None, history),
    )
