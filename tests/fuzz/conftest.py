import pytest

from tests.serving import Served


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return str(tmp_path_factory.mktemp("fuzz") / "clew.db")


@pytest.fixture(scope="module")
def server(database):
    with Served(database, "--scale-limits", "1000") as served:
        yield served
    assert "Traceback" not in served.log
