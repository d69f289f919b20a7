"""Join a room and play whatever game it holds, at random, from nothing but the prompts.

    python examples/player.py http://localhost:8000 ROOMCODE Robin

It needs only the standard library. docs/protocol.md describes what it sends and reads.
"""

import argparse
import json
import random
import sys
import time
from urllib.error import HTTPError, URLError
from urllib.parse import quote
from urllib.request import Request, urlopen
from uuid import uuid4


def call(url, token=None, body=None):
    request = Request(url, headers={"Content-Type": "application/json"})
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    if body:
        request.data = json.dumps(body).encode()
    with urlopen(request, timeout=30) as reply:
        return json.load(reply)


def choose(frame):
    """A command, or None to wait. To play well, read frame["public"] and frame["private"] here."""
    awaited = [prompt for prompt in frame["prompts"] if not prompt["optional"]]
    if frame["status"] != "playing" or not awaited:
        return None
    prompt = random.choice(awaited)
    answers = {field["name"]: fill(field) for field in prompt["fields"]}
    return {"id": uuid4().hex, "prompt": prompt["key"], "answers": answers}


def fill(field):
    """Every combination of a prompt's options is legal."""
    if field["kind"] == "text":
        return "?" * field["min"]
    return [option["value"] for option in random.sample(field["options"], field["min"])]


def play(server, code, name, pause):
    room = f"{server.rstrip('/')}/api/rooms/{quote(code)}"
    token = call(f"{room}/members", body={"name": name})["token"]
    print("Joined. The host starts the game.", flush=True)
    played = False
    while (frame := call(room, token))["status"] != "over" or not played:
        played |= frame["status"] == "playing"
        if command := choose(frame):
            try:
                call(f"{room}/commands", token, command)
            except HTTPError as refusal:
                # 409: the table moved on while we chose, or the move is not ready yet.
                if refusal.code != 409:
                    raise
        time.sleep(pause)
    print("I won." if frame["me"]["seat"] in frame["room"]["winners"] else "I lost.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("server", help="the link that the server printed")
    parser.add_argument("code", help="the room's code")
    parser.add_argument("name")
    parser.add_argument("--pause", type=float, default=1, help="seconds between moves")
    try:
        play(**vars(parser.parse_args()))
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["error"]["message"])
    except URLError as error:
        sys.exit(f"The server did not answer: {error.reason}")
