import pytest

from tests.process import Server


@pytest.fixture
def server(tmp_path):
    """A real server process with a store of its own."""
    with Server(tmp_path) as server:
        yield server
