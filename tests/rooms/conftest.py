import logging

import pytest

from lastdoor.games import GAMES
from tests.rooms.party import Party


@pytest.fixture
async def party(tmp_path):
    party = Party(tmp_path / "rooms.db")
    await party.boot()
    yield party
    await party.crash()


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture(autouse=True)
def no_fault_goes_unnoticed(request, caplog):
    """A room logs a fault and carries on, which would otherwise pass any test."""
    yield
    if "expects_faults" not in request.fixturenames:
        assert [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def expects_faults(caplog):
    return caplog
