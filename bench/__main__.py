"""Run the benchmarks, interleaved, and print each figure's median."""

import argparse
import json
import resource
from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from statistics import median

from bench.report import Results, in_brief, print_tables
from bench.servers import Job, drive, floor, install_peers, lastdoor, peer
from scripts.environment import main
from scripts.steps import say

Start = Callable[[], AbstractContextManager[Job]]

_SERVERS: dict[str, Start] = {
    "Last Door": lastdoor,
    "boardgame.io, whole states": partial(peer, "boardgame", "whole"),
    "boardgame.io, patches": partial(peer, "boardgame", "patches"),
    "Colyseus, batched": partial(peer, "colyseus", "batched"),
    "Colyseus, at once": partial(peer, "colyseus", "at once"),
    "The floor: no game": floor,
}
_SHOWDOWN: Job = {"kind": "load", "rooms": 100, "spread": 112, "rates": [200, 1000, None]}
_BUNKER: Job = {
    "kind": "load",
    "game": "bunker",
    "options": {"pace": "untimed"},
    "rates": [500],
    "spread": 200,
}
_MINT_TIN: Job = {"game": "mint-tin", "players": 2, "options": {"cooldown": 500}, "spread": 0}

PARTS: dict[str, list[tuple[str, Start, Job]]] = {
    "peers": [(name, start, _SHOWDOWN) for name, start in _SERVERS.items()],
    "memory": [(name, start, {"kind": "idle", "rooms": 500}) for name, start in _SERVERS.items()],
    "games": [
        ("Bunker, 8 players, 100 rooms", lastdoor, _BUNKER | {"rooms": 100}),
        ("Bunker, 8 players, 1,000 rooms", lastdoor, _BUNKER | {"rooms": 1000}),
        (
            "Bunker, 8 players, by round",
            lastdoor,
            _BUNKER | {"kind": "rounds", "rooms": 200, "rate": 500},
        ),
        (
            "Bunker, 16 players, 100 rooms",
            lastdoor,
            _BUNKER | {"rooms": 100, "players": 16, "spread": 500},
        ),
        ("The small game, 1,000 rooms", lastdoor, _SHOWDOWN | {"rooms": 1000, "rates": [500]}),
        ("Mint Tin, 1,000 rooms", lastdoor, _BUNKER | _MINT_TIN | {"rooms": 1000}),
    ],
    "nodes": [
        ("PostgreSQL, one node", partial(lastdoor, 1), _SHOWDOWN | {"rates": [200, None]}),
        ("PostgreSQL, two nodes", partial(lastdoor, 2), _SHOWDOWN | {"rates": [200, None]}),
    ],
}


def measure(part: str, runs: int, seconds: int) -> Results:
    samples: dict[tuple[str, str], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for run in range(1, runs + 1):
        for name, start, job in PARTS[part]:
            say(f"{part}, run {run} of {runs}: {name}")
            with start() as server:
                for load, figures in drive(server | job | {"seconds": seconds}).items():
                    say(f"  {load}: {in_brief(figures)}")
                    for figure, value in figures.items():
                        samples[name, load][figure].append(value)
    results: Results = defaultdict(dict)
    for (name, load), values in samples.items():
        results[name][load] = {figure: median(each) for figure, each in values.items()}
    return results


def bench() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="a part; repeatable")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=10, help="how long each load lasts")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    install_peers()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    parts = {part: measure(part, given.runs, given.seconds) for part in given.only or PARTS}
    if given.json:
        print(json.dumps(parts, indent=2))
    else:
        print_tables(parts)


if __name__ == "__main__":
    main(bench)
