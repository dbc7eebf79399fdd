import re
from contextlib import ExitStack

import pytest

from tests.faults.ledger import Ledger
from tests.faults.relay import Relay
from tests.server.clients import Client
from tests.serving import Served, setting

#: What Python prints for a worker whose server is killed before it has told the worker what to run.
ORPHAN = re.compile(r"Traceback .*\n(?: .*\n)+? +\w+ = reduction\.pickle\.load\(from_parent\)\n")


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def serve(stack):
    """Starts a server. Whatever befalls it, it must not log a traceback."""
    servers = []

    def start(database, constants=None, command=None):
        servers.append(
            stack.enter_context(Served(database, prepare=setting(constants or {}), command=command))
        )
        return servers[-1]

    yield start
    assert [server.log for server in servers if "Traceback" in ORPHAN.sub("", server.log)] == []


@pytest.fixture
def client(stack):
    """Makes a new player's client of a server."""

    def make(server):
        made = Client(server.url)
        stack.callback(lambda: hasattr(made, "socket") and made.socket.close())
        return made

    return make


@pytest.fixture
def two_playing(client):
    """Begins a game of Enigma in which it is Jo's turn, with Kit on the same server or another."""

    def begin(server, kits_server=None, **settings):
        jo, kit = client(server), client(kits_server or server)
        kit.joins(jo.hosts("enigma"), "Kit")
        jo.until(lambda view: len(view["seats"]) == 2)
        jo.starts(**settings)
        kit.until(lambda view: view["play"])
        return jo, kit

    return begin


@pytest.fixture
def ledger(stack):
    return lambda database: stack.enter_context(Ledger(database))


@pytest.fixture
def relay(stack):
    return lambda database: stack.enter_context(Relay(database))
