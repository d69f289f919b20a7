"""Arbitrary JSON, at every route and the socket: never a 500, and never a change on a refusal."""

import asyncio
import json
import re
from contextlib import AsyncExitStack
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lastdoor.rooms.limits import Limits
from tests.server.site import Caller, next_of, open_site

WORDS = [
    "name",
    "game",
    "options",
    "role",
    "id",
    "prompt",
    "answers",
    "text",
    "who",
    "bunker",
    "pace",
]
words = st.sampled_from(WORDS) | st.text(st.characters(), max_size=8)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 8) | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=4),
    max_leaves=8,
)
nearly_right = st.fixed_dictionaries(
    {"name": words, "game": st.just("bunker"), "text": anything},
    optional={"options": st.dictionaries(words, anything), "role": words, "claim": anything},
)
thorough = settings(
    derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck)
)


@pytest.fixture
def playing(tmp_path):
    """The host of a game in progress, and a way to run coroutines where Hypothesis cannot await."""

    async def start(stack):
        limits = Limits(wrong_codes_per_address_per_hour=10**6)
        host = await Caller.host(
            await stack.enter_async_context(open_site(tmp_path, limits=limits))
        )
        await host.do("fill")
        await host.do("start")
        return host

    stack = AsyncExitStack()
    with asyncio.Runner() as runner:
        yield runner.run(start(stack)), runner.run
        runner.run(stack.aclose())


async def stored(host):
    store = host.client.party.store
    return await store.count_rooms(), await store.load(host.path.rpartition("/")[2])


@thorough
@given(
    body=anything | nearly_right,
    filler=st.sampled_from(["general", "0", "en", "%00", "é", "a" * 300]),
)
def test_every_route(playing, body, filler):
    host, run = playing

    async def throw():
        for route in host.client.app.router.routes():
            path = route.resource.canonical.replace("/api/rooms/{room}", host.path)
            if route.method == "HEAD" or path == "/{path}":
                continue
            before = await stored(host)
            reply = await host.client.request(
                "PATCH" if route.method == "*" else route.method,
                re.sub(r"\{\w+\}", filler, path),
                data=json.dumps(body),
                headers=host.headers,
            )
            assert reply.status < 500, path
            if reply.status >= 400:
                assert (await reply.json())["error"]["code"]
                assert await stored(host) == before

    run(throw())


@thorough
@given(
    junk=anything, answers=st.dictionaries(words, anything, max_size=2), which=st.integers(0, 99)
)
def test_the_socket(playing, junk, answers, which):
    host, run = playing

    async def throw():
        keys = [each["key"] for each in (await host.frame())["prompts"] if each["verb"] != "leave"]
        ws = await host.socket()
        for message in (
            junk,
            {"id": uuid4().hex, "prompt": keys[which % len(keys)], "answers": answers},
        ):
            before = await stored(host)
            await ws.send_str(json.dumps(message))
            answer = await next_of(ws, "ack", "refused")
            if "refused" in answer:
                assert answer["error"]["code"] != "server_error"
                assert await stored(host) == before
        await ws.close()
        stranger = await host.client.ws_connect(f"{host.path}/socket")
        await stranger.send_str(json.dumps(junk))
        assert "dismissed" in await stranger.receive_json()
        await stranger.close()

    run(throw())
