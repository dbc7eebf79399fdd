import gc
import os

import pytest
from hypothesis import settings

from tests.needs import find_postgres, missing
from tests.postgres import Postgres
from tests.serving import Served

os.environ["LANGUAGE"] = "en"  # Commands follow the locale.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spares each garbage collection a walk through thousands of collected tests."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that needs neither an empty database nor the usual limits."""
    with Served(tmp_path_factory.mktemp("club") / "clew.db", "--scale-limits", "100") as served:
        yield served


@pytest.fixture(scope="module")
def new_server(tmp_path_factory):
    """A server for one file of tests, with the usual limits and a log of its own."""
    with Served(tmp_path_factory.mktemp("club") / "clew.db") as served:
        yield served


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
