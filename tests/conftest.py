import pytest

from scripts.services import find_postgres
from tests.postgres import Postgres
from tests.process import Server, needed


@pytest.fixture
def server(tmp_path):
    """A real server process with a store of its own."""
    with Server(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with Postgres(needed(find_postgres(), "PostgreSQL")) as postgres:
        yield postgres
