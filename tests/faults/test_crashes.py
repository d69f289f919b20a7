import asyncio
import random
import sqlite3
from contextlib import closing

import aiohttp

from lastdoor.games import GAMES
from tests.faults.players import (
    NO_RATE_LIMITS,
    Player,
    ballots_counted,
    open_ballot,
    start_game,
    time_left,
)
from tests.process import Server, wait_until
from tests.remote import open_room


def test_after_kill_9_in_mid_vote_the_ballots_are_there_and_so_is_the_time_left(server):
    host, *guests = open_ballot(server, people=7)
    for guest in guests[:4]:
        guest.do("vote", who=[0])
    left = time_left(host)
    server.kill()
    server.start()
    assert abs(time_left(host) - left) < 2000
    assert ballots_counted(host) == [(1, 0), (2, 0), (3, 0), (4, 0)]


async def test_twenty_kills_under_load_lose_nothing_and_repeat_nothing(tmp_path):
    moments = random.Random(20)
    with Server(tmp_path, *NO_RATE_LIMITS) as server:
        members = [member for game in GAMES for member in start_game(server, game)]
        players = [Player(member, [server], seed) for seed, member in enumerate(members)]
        async with asyncio.timeout(400), asyncio.TaskGroup() as table:
            for player in players:
                player.plays_again = True
                table.create_task(player.play_to_the_end())
            for _ in range(20):
                await acknowledgements(players, moments.randint(1, 40))
                server.kill()
                await asyncio.to_thread(server.start)
            for player in players:
                player.plays_again = False
    with closing(sqlite3.connect(server.store)) as db:
        for player in players:
            stored = db.execute(
                "SELECT command FROM journal"
                " WHERE room = ? AND member = ? AND command LIKE 'move %' ORDER BY version",
                (player.member.room, player.frame["me"]["member"]),
            )
            assert [command for (command,) in stored] == player.acknowledged


async def acknowledgements(players, more):
    def count():
        return sum(len(player.acknowledged) for player in players)

    enough = count() + more
    await asyncio.to_thread(wait_until, lambda: count() >= enough, "play to go on")


async def test_sigterm_closes_sockets_and_exits_cleanly_and_the_seat_is_still_there(server):
    host = open_room(server, "bunker")
    async with aiohttp.ClientSession() as session:
        ws = await session.ws_connect(f"{server.url}/api/rooms/{host.room}/socket")
        await ws.send_json({"token": host.token})
        await ws.receive()
        stopping = asyncio.create_task(asyncio.to_thread(server.stop))
        async for _ in ws:
            pass
        assert ws.close_code == aiohttp.WSCloseCode.SERVICE_RESTART
    assert await stopping == 0
    server.start()
    assert host.frame()["me"]["seat"] == 0
