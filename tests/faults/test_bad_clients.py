import asyncio

import aiohttp

from tests.faults.players import NO_RATE_LIMITS
from tests.process import PATIENCE, Server
from tests.remote import open_room


async def test_a_client_that_stops_reading_or_never_sends_its_token_is_dropped(tmp_path):
    with Server(tmp_path, *NO_RATE_LIMITS) as server:
        host = open_room(server, "bunker")
        guest = host.invite("Deaf")
        url = f"{server.url}/api/rooms/{host.room}/socket"
        async with aiohttp.ClientSession() as session, asyncio.timeout(2 * PATIENCE):
            silent, deaf, talker = [await session.ws_connect(url) for _ in range(3)]
            await deaf.send_json({"token": guest.token})
            await talker.send_json({"token": host.token})
            dropped = asyncio.create_task(silent.receive())
            said = 0
            while host.frame()["room"]["members"][1]["online"]:
                for _ in range(200):
                    said += 1
                    line = {"id": str(said), "prompt": "room.say", "answers": {"text": "🚪" * 500}}
                    await talker.send_json(line)
                    while "ack" not in await talker.receive_json():
                        pass
            assert (await dropped).type == aiohttp.WSMsgType.CLOSE
