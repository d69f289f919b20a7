import pytest

from tests.server.site import Caller, open_site, refusal


async def test_the_games_are_listed_with_their_seats_and_options(client):
    games = {game["id"]: game for game in await (await client.get("/api/games")).json()}
    assert (games["bunker"]["min_players"], games["bunker"]["max_players"]) == (2, 16)
    pace = next(option for option in games["bunker"]["options"] if option["name"] == "pace")
    assert pace["values"] == ["book", "quick", "relaxed", "untimed"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"", (400, "bad_json")),
        (b'{"name": "Ada"', (400, "bad_json")),
        (b'{"name": "\xff", "game": "bunker"}', (400, "bad_json")),
        (b'{"name": "\\ud800", "game": "bunker"}', (400, "bad_json")),
        (b"[]", (400, "bad_request")),
        (b'{"name": 7, "game": "bunker"}', (400, "bad_request")),
        (b'{"name": " ", "game": "bunker"}', (400, "bad_name")),
        (b'{"name": "Ada", "game": "chess"}', (400, "unknown_game")),
        (b'{"name": "Ada", "game": "bunker", "options": {"pace": [[]]}}', (400, "bad_option")),
        pytest.param(b'{"options": {"a": ' + b"[" * 10_000, (400, "too_deep"), id="deep"),
        pytest.param(b" " * 20_000, (413, "too_large"), id="large"),
    ],
)
async def test_a_bad_body_is_refused_and_makes_no_room(client, body, expected):
    assert await refusal(await client.post("/api/rooms", data=body)) == expected
    assert await client.party.store.count_rooms() == 0


async def test_brackets_in_a_string_are_not_nesting(host):
    await host.do("say", text='\\"' + "[" * 100)


async def test_a_token_is_good_only_in_its_own_room_and_only_in_the_header(client, host):
    other = await Caller.host(client)
    for headers in (other.headers, {"Authorization": host.token}, {}):
        reply = await client.get(host.path, headers=headers, params={"token": host.token})
        assert await refusal(reply) == (401, "bad_token")


async def test_wrong_commands_are_refused_and_change_nothing(host):
    guest = await host.invite("Bo")
    start_too_late = await host.command("start")
    await host.do("start")
    before = await host.frame()
    assert await refusal(await guest.post(await host.command("skip"))) == (403, "host_only")
    assert await refusal(await host.post(start_too_late)) == (409, "not_offered")
    assert await refusal(await host.post(await host.command("say"))) == (400, "bad_length")
    assert await refusal(await host.post({"prompt": "room.leave"})) == (400, "bad_request")
    assert await host.frame() == before


async def test_unknown_routes_and_rooms_are_refused_in_the_same_shape(client):
    assert await refusal(await client.get("/api/nothing")) == (404, "not_found")
    assert await refusal(await client.get("/api/no%0Athing")) == (404, "not_found")
    assert await refusal(await client.get("/api/rooms/AAAAA/socket")) == (400, "bad_request")
    assert await refusal(await client.delete("/api/games")) == (405, "method_not_allowed")
    assert await refusal(await client.get("/api/rooms/%00/door")) == (404, "no_room")
    assert await refusal(await client.get("/assets/..%2f..%2ferrors.py")) == (404, "not_found")


async def test_notes_come_back_to_their_writer_alone(client, host):
    guest = await host.invite("Bo")
    await client.put(f"{host.path}/notes/1", json={"text": "Bo is\nlying"}, headers=host.headers)
    for caller, notes in ((host, {"1": "Bo is\nlying"}), (guest, {})):
        assert (
            await (await client.get(f"{host.path}/notes", headers=caller.headers)).json() == notes
        )
        assert "lying" not in str(await caller.frame())


async def test_a_visible_card_has_its_text_under_the_packs_hash(client, host):
    await host.do("fill")
    await host.do("start")
    frame = await host.frame()
    texts = await (await client.get(f"/api/packs/{frame['room']['pack']}/en")).json()
    assert texts[frame["public"]["catastrophe"]]["deck"] == "catastrophe"


async def test_everything_is_under_the_public_urls_path(tmp_path):
    async with open_site(tmp_path, public_url="https://games.test/last/door") as client:
        assert (await client.get("/last/door/healthz")).status == 200
        assert (await client.get("/healthz")).status == 404
