"""Players on sockets who carry on through anything, as the page does: they reconnect and resend."""

import asyncio
import itertools
import random
from contextlib import suppress

import aiohttp

from lastdoor.games import GAMES
from tests.remote import open_room
from tests.rooms.party import follow

BRISK = {"mint-tin": {"mode": "cra-cra", "cooldown": 500}}
NO_RATE_LIMITS = ["--limit", "commands_per_minute=1000000", "--limit", "chat_per_minute=1000000"]


def start_game(server, game, people=None, **options):
    """The members of a game in progress, with the host first."""
    host = open_room(server, game, **(options or BRISK.get(game, {"pace": "quick"})))
    people = people or min(GAMES[game].usual_players, max(4, GAMES[game].players[0]))
    guests = [host.invite(f"Guest {seat}") for seat in range(1, people)]
    host.start()
    return [host, *guests]


class Player:
    """Plays at random, and as the host skips whatever it is not waited for in."""

    def __init__(self, member, servers, seed):
        self.member = member
        self.frame = None
        self.acknowledged = []
        self.plays_again = False
        self._urls = itertools.cycle(f"{s.url}/api/rooms/{member.room}/socket" for s in servers)
        self._random = random.Random(seed)
        self._ids = itertools.count()
        self._pending = None

    async def play_to_the_end(self):
        async with aiohttp.ClientSession() as session:
            while not self._finished:
                with suppress(aiohttp.ClientError, ConnectionError):
                    async with session.ws_connect(next(self._urls)) as ws:
                        await self._play_on(ws)
                await asyncio.sleep(0.05)

    @property
    def _finished(self):
        over = self.frame and self.frame["status"] == "over"
        return over and not self.plays_again and not self._pending

    async def _play_on(self, ws):
        await ws.send_json({"token": self.member.token})
        if not await self._hear(ws):
            return
        while not self._finished:
            self._pending = self._pending or self._choose()
            if self._pending:
                await ws.send_json(self._pending)
            while self._pending:
                if not await self._hear(ws):
                    return
            with suppress(TimeoutError):
                while await self._hear(ws, patience=0.03):
                    if self._awaited():
                        break
                else:
                    return

    async def _hear(self, ws, patience=None):
        received = await ws.receive(timeout=patience)
        if received.type != aiohttp.WSMsgType.TEXT:
            return False
        match message := received.json():
            case {"frame": frame}:
                if self.frame and self.frame["room"]["match"] == frame["room"]["match"]:
                    shown = self.frame["events"]
                    assert frame["events"][: len(shown)] == shown, "something shown was lost"
                self.frame = frame
            case {"ack": command_id}:
                self.acknowledged.append(command_id)
                self._pending = None
            case {"refused": _, "error": {"code": code}}:
                assert code in ("not_offered", "not_an_option", "too_soon", "paused"), message
                self._pending = None
            case list():
                follow(self.frame, message)
        return True

    def _awaited(self):
        return [p for p in self.frame["prompts"] if not p["optional"] and p["not_before"] is None]

    def _choose(self):
        prompts = self.frame["prompts"]
        hurrying = ["skip", "rematch"] if self.plays_again else ["skip"]
        choices = [p for p in prompts if not p["optional"]] or [
            p for p in prompts if p["verb"] in hurrying
        ]
        if not choices:
            return None
        prompt = self._random.choice(choices)
        answers = {
            field["name"]: [
                each["value"] for each in self._random.sample(field["options"], field["min"])
            ]
            for field in prompt["fields"]
            if field["kind"] == "pick"
        }
        return {"id": f"move {next(self._ids)}", "prompt": prompt["key"], "answers": answers}


def time_left(member):
    frame = member.frame()
    return frame["wait"]["until"] - (frame["time"] - frame["room"]["clock"]["offset"])


def open_ballot(server, people, **options):
    """The voters of a Bunker whose first ballot has just opened."""
    voters = start_game(server, "bunker", people, specials=False, **options)
    voters[0].skip_until(lambda frame: any(p["verb"] == "vote" for p in frame["prompts"]))
    return voters


def ballots_counted(host):
    """Who voted against whom in the first ballot, once the host has hurried it to its end."""
    frame = host.skip_until(lambda f: any(e["type"] in ("expelled", "tied") for e in f["events"]))
    shown = [event["ballot"] for event in frame["events"] if event["type"] == "ballot"]
    return sorted((ballot["voter"], ballot["against"]) for ballot in shown)
