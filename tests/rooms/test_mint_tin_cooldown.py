"""Mint Tin's cooldown, through a real room, against a client with no manners."""

import asyncio
from collections import Counter

from lastdoor.errors import Refusal


async def test_a_client_that_floods_rolls_gets_no_more_than_the_cooldown_allows(party):
    flooder, _ = await party.play("mint-tin")
    outcomes = Counter()

    async def roll(key):
        try:
            await flooder.send(key, {})
        except Refusal as refusal:
            return refusal.code
        return "rolled"

    # Ten seconds of volleys, with each 7 dropped at once.
    for _ in range(80):
        if "drop" in flooder.verbs:
            await flooder.do("drop")
        key = flooder.prompt("roll")["key"]
        outcomes.update(await asyncio.gather(*(roll(key) for _ in range(3))))
        await party.time.pass_seconds(0.125)

    assert outcomes["rolled"] == 10
    assert outcomes["too_soon"] + outcomes["not_offered"] == 230
    assert sum(event["type"] == "rolled" for event in flooder.frame["events"]) == 10
