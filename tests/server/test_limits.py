from ipaddress import ip_network

import pytest

from lastdoor.rooms.limits import Limits
from tests.server.site import Caller, open_site, refusal

NEW_ROOM = {"name": "Ada", "game": "bunker"}


async def limit_met(response):
    assert await refusal(response) == (429, "too_many")
    assert int(response.headers["Retry-After"]) > 0
    return (await response.json())["error"]["details"]["limit"]


async def test_forty_people_behind_one_router_meet_no_limit(client):
    hosts = [await Caller.host(client) for _ in range(40)]
    for number in range(40):
        for _ in range(5):
            assert (await client.get("/api/rooms/TYPO/door")).status == 404
        joined = await client.post(
            f"{hosts[0].path}/members", json={"name": f"N{number}", "role": "spectator"}
        )
        guest = Caller(client, await joined.json())
        await guest.do("say", text="Hello")


@pytest.mark.parametrize(
    ("limit", "verb"), [("chat_per_minute", "say"), ("commands_per_minute", "add_bot")]
)
async def test_a_member_past_a_rate_waits_as_long_as_told_and_holds_up_no_one(
    tmp_path, limit, verb
):
    answers = {"text": "Hello"} if verb == "say" else {}
    async with open_site(tmp_path, limits=Limits(**{limit: 3})) as client:
        host = await Caller.host(client)
        guest = await host.invite("Bo")
        for _ in range(3):
            await host.do(verb, **answers)
        command, before = await host.command(verb, **answers), await host.frame()
        refused = await host.post(command)
        assert await limit_met(refused) == limit
        assert await host.frame() == before
        await guest.do("say", text="Still here")
        await client.party.time.pass_seconds(int(refused.headers["Retry-After"]))
        assert (await host.post(command)).status == 200


@pytest.mark.parametrize("limit", ["rooms", "rooms_per_address_per_hour"])
async def test_rooms_are_limited(tmp_path, limit):
    async with open_site(tmp_path, limits=Limits(**{limit: 1})) as client:
        await Caller.host(client)
        assert await limit_met(await client.post("/api/rooms", json=NEW_ROOM)) == limit


async def test_joins_and_sockets_are_limited(tmp_path):
    limits = Limits(joins_per_address_per_hour=1, sockets_per_member=1)
    async with open_site(tmp_path, limits=limits) as client:
        guest = await (await Caller.host(client)).invite("Bo")
        joining = await client.post(f"{guest.path}/members", json={"name": "Cy"})
        assert await limit_met(joining) == "joins_per_address_per_hour"
        first = await guest.socket()
        second = await client.ws_connect(f"{guest.path}/socket")
        await second.send_json({"token": guest.token})
        assert (await second.receive_json())["error"]["details"]["limit"] == "sockets_per_member"
        assert not first.closed


async def test_a_room_holds_only_so_many(tmp_path):
    async with open_site(tmp_path, limits=Limits(members_per_room=1)) as client:
        host = await Caller.host(client)
        joining = await client.post(f"{host.path}/members", json={"name": "Bo"})
        assert await refusal(joining) == (409, "room_full")


async def test_past_the_wrong_codes_a_guess_tells_nothing_but_players_play_on(tmp_path):
    async with open_site(tmp_path, limits=Limits(wrong_codes_per_address_per_hour=2)) as client:
        host = await Caller.host(client)
        for _ in range(2):
            assert (await client.get("/api/rooms/AAAAA/door")).status == 404
        for path in (f"{host.path}/door", host.path, "/api/rooms/AAAAA"):
            assert await limit_met(await client.get(path)) == "wrong_codes_per_address_per_hour"
        await host.do("add_bot")


@pytest.mark.parametrize(
    ("proxies", "first", "second", "status"),
    [
        ([], "192.0.2.1", "192.0.2.2", 429),
        (["127.0.0.1"], "192.0.2.1", "192.0.2.2", 201),
        (["127.0.0.1"], "198.51.100.1, 192.0.2.1", "198.51.100.2, 192.0.2.1", 429),
        (["127.0.0.1"], "2001:db8::1", "2001:db8::2", 429),
        (["127.0.0.1"], "nonsense", "more nonsense", 429),
    ],
)
async def test_a_forwarded_address_is_believed_only_from_a_proxy(
    tmp_path, proxies, first, second, status
):
    limits, trusted = Limits(rooms_per_address_per_hour=1), [ip_network(each) for each in proxies]
    async with open_site(tmp_path, limits=limits, trusted_proxies=trusted) as client:
        for address, expected in ((first, 201), (second, status)):
            made = await client.post(
                "/api/rooms", json=NEW_ROOM, headers={"X-Forwarded-For": address}
            )
            assert made.status == expected
