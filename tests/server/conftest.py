import pytest

from tests.server.clients import Client


@pytest.fixture
def client(server):
    """Makes a new player's client."""
    made = []

    def make(url=server.url):
        made.append(Client(url))
        return made[-1]

    yield make
    for each in made:
        if hasattr(each, "socket"):
            each.socket.close()
