import sys

import pytest

from tests.faults.faulty_game import SECRET
from tests.faults.players import start_game
from tests.process import Server, wait_until
from tests.remote import RefusedError, open_room


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path, program=[sys.executable, "-m", "tests.faults.faulty_game"]).start()
    yield server
    server.stop()


@pytest.mark.parametrize("fault", ["move", "view", "timer", "bot"])
def test_a_fault_in_the_rules_leaves_its_room_as_it_was_and_is_logged_once(server, fault):
    neighbour, *_ = start_game(server, "nukular")
    host = open_room(server, "faulty", fault=fault)
    host.start(bots=1)
    if fault in ("move", "view"):
        for _ in range(2):
            with pytest.raises(RefusedError, match="500 server_error"):
                host.do("count")
    wait_until(lambda: "ValueError" in server.output, "the fault")
    host.do("say", text="Is anyone there?")
    neighbour.skip_until(lambda frame: frame["status"] == "over")

    frame = host.frame()
    assert (frame["public"]["count"], frame["events"]) == (0, [])
    assert server.output.count("ValueError") == 1
    assert SECRET not in server.output
    assert host.token not in server.output
    host.do("lobby")
