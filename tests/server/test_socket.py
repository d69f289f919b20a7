import pytest
from aiohttp import WSMsgType

from tests.server.site import next_of


async def test_a_command_is_shown_to_all_and_then_acknowledged_and_a_resend_changes_nothing(host):
    theirs = await (await host.invite("Bo")).socket()
    mine, command = await host.socket(), await host.command("say", text="Hello")
    for _ in range(2):
        await mine.send_json(command)
    kinds = [(await mine.receive_json())["type"] for _ in range(3)]
    assert kinds == ["patch", "ack", "ack"]
    assert (await next_of(theirs, "patch"))["chat"][0]["text"] == "Hello"


@pytest.mark.parametrize(
    ("message", "command_id", "code"),
    [
        ("{", None, "bad_json"),
        ("[" * 10_000, None, "too_deep"),
        ('{"id": "7"}', "7", "bad_request"),
        ('{"id": "7", "prompt": "nothing"}', "7", "not_offered"),
    ],
    ids=["malformed", "deep", "incomplete", "stale"],
)
async def test_a_bad_message_is_refused_and_the_socket_stays_open(host, message, command_id, code):
    ws = await host.socket()
    await ws.send_str(message)
    refused = await next_of(ws, "refused")
    assert (refused["id"], refused["error"]["code"]) == (command_id, code)
    await ws.send_json(await host.command("add_bot"))
    assert (await next_of(ws, "ack", "refused"))["type"] == "ack"


async def test_a_wrong_token_or_room_is_told_so(client, host):
    for path, code in ((host.path, "bad_token"), ("/api/rooms/00000", "no_room")):
        ws = await client.ws_connect(f"{path}/socket")
        await ws.send_json({"token": "guess"})
        assert (await ws.receive_json())["error"]["code"] == code
        assert (await ws.receive()).type == WSMsgType.CLOSE


async def test_someone_kicked_is_told_so_now_and_when_they_come_back(client, host):
    guest = await host.invite("Bo")
    ws = await guest.socket()
    await host.do("kick", who=[1])
    assert (await next_of(ws, "dismissed"))["error"]["code"] == "kicked"
    assert (await guest.frame())["error"]["code"] == "kicked"


async def test_an_oversized_message_closes_the_socket(host):
    ws = await host.socket()
    await ws.send_str(" " * 20_000)
    assert (await ws.receive()).type in (WSMsgType.CLOSE, WSMsgType.CLOSED)


async def test_a_frame_of_any_length_arrives_whole(client, host):
    for _ in range(40):
        await host.do("say", text="🚪" * 500)
    ws = await client.ws_connect(f"{host.path}/socket")
    await ws.send_json({"token": host.token})
    message = await ws.receive_str()
    assert len(message.encode()) > 2**16
    assert message.count("🚪") == 40 * 500
