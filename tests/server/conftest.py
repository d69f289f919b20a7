import pytest

from tests.server.site import Caller, open_site


@pytest.fixture
async def client(tmp_path):
    async with open_site(tmp_path) as client:
        yield client


@pytest.fixture
async def host(client):
    return await Caller.host(client)
