import os

import pytest
from hypothesis import settings

from tests.needs import find_postgres, missing
from tests.postgres import Postgres

os.environ["LANGUAGE"] = "en"  # Commands follow the locale.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "clew.db")


@pytest.fixture(scope="session")
def postgres():
    with Postgres(find_postgres() or missing("PostgreSQL")) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, tmp_path):
    """An empty database of each kind in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "clew.db")
    return request.getfixturevalue("postgres").new_database()
