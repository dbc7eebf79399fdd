import pytest

from tests.server.notices.push_service import PushService
from tests.serving import Served


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    with Served(tmp_path_factory.mktemp("club") / "clew.db", prepare=service.trusted) as served:
        yield served
