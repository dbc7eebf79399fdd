import pytest

from tests.daily.days import DatedServer, Player


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with DatedServer(folder / "clew.db", folder / "time") as served:
        yield served


@pytest.fixture
def server(served):
    served.set_time("2030-06-10 12:00Z")
    return served


@pytest.fixture
def player(server):
    return lambda zone="UTC": Player(server.url, zone)
