import subprocess
import sys
from contextlib import ExitStack, contextmanager

from scripts.steps import ROOT
from tests.process import PATIENCE, wait_until
from tests.remote import open_room


@contextmanager
def example(server, code, name):
    command = [sys.executable, ROOT / "examples/player.py", server.url, code, name, "--pause=0.02"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **pipes) as program:
        try:
            yield program
        finally:
            program.kill()


def next_limit_or_end(host):
    def reached():
        frame = host.frame()
        return frame if frame["status"] == "over" or frame["wait"]["until"] is not None else None

    return wait_until(reached, "the examples to play")


def test_three_copies_of_the_example_play_a_game_to_its_end(server):
    host = open_room(server, "nukular", pace="untimed")
    host.do("stand")
    with ExitStack() as stack:
        names = ["Robin", "Sam", "Kit"]
        programs = {name: stack.enter_context(example(server, host.room, name)) for name in names}
        host.start()
        # The host cuts short only what would end by itself. A turn waits for its player's move.
        while (frame := next_limit_or_end(host))["status"] != "over":
            host.try_to_send(next(each for each in frame["prompts"] if each["verb"] == "skip"))
        said = {name: each.communicate(timeout=PATIENCE)[0] for name, each in programs.items()}
    room = frame["room"]
    winners = [room["seats"][seat] for seat in room["winners"]]
    survivors = [member["name"] for member in room["members"] if member["id"] in winners]
    for name, output in said.items():
        assert output.endswith("I won.\n" if name in survivors else "I lost.\n")


def test_the_example_passes_on_a_refusal(server):
    with example(server, "NOWHERE", "Robin") as program:
        output = program.communicate(timeout=PATIENCE)[0]
    assert program.returncode == 1
    assert "room" in output
    assert "Traceback" not in output
