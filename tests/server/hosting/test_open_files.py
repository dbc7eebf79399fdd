"""A server on a machine that allows few open files."""

import socket
from contextlib import ExitStack

import httpx
import pytest

from clew.server.hosting.open_files import raise_limit
from tests.serving import Served, afresh_after, eventually

resource = pytest.importorskip("resource")


def clew_limited_to(soft, hard):
    return afresh_after(f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))")


def connect(stack, server, count):
    for _ in range(count):
        stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))


def test_a_server_takes_more_connections_than_the_soft_limit_it_was_given(database):
    with Served(database, command=clew_limited_to(64, 512)) as server, ExitStack() as stack:
        connect(stack, server, 100)
        assert server.health().status_code == 200
    assert server.log == ""


def test_a_server_that_runs_out_of_files_says_so_once_and_recovers(database):
    with Served(database, command=clew_limited_to(64, 64)) as server:
        with ExitStack() as stack:
            connect(stack, server, 100)
            eventually(lambda: "Too many open files" in server.log)
        eventually(lambda: answers(server))
    assert server.log.count("Too many open files") == 1


def answers(server):
    try:
        return server.health().status_code == 200
    except httpx.TransportError:
        return False


@pytest.mark.parametrize(("soft", "raised"), [(256, [10_240]), (20_000, [])])
def test_the_limit_is_raised_within_the_hidden_cap_of_macos_and_never_lowered(monkeypatch, soft, raised):
    accepted = []

    def setrlimit(_, limits):
        if not 0 < limits[0] <= 10_240:
            raise ValueError("current limit exceeds maximum limit")
        accepted.append(limits[0])

    monkeypatch.setattr(resource, "getrlimit", lambda _: (soft, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    raise_limit()
    assert accepted == raised
