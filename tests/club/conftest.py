from contextlib import closing

import pytest

from clew.store import Store
from tests.club.clubs import running_club


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        yield opened


@pytest.fixture
async def club(store):
    async with running_club(store) as running:
        yield running
