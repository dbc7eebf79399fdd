"""What a server that is left running needs: a cap on its database, pruning, deadlines and metrics."""

import shlex
import socket
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import insert

from clew.store.database import open_database
from clew.store.quota import bytes_used
from clew.store.schema import documents
from tests.server.clients import Client
from tests.serving import Served, eventually, free_port, setting


def fill(database, total):
    """Adds rubbish until the database has that many bytes."""
    engine, rng = open_database(database), Random(total)
    with engine.begin() as connection:
        while bytes_used(connection) < total:
            row = {"owner": "rubbish", "key": str(rng.random()), "body": rng.randbytes(50_000), "touched": 0}
            connection.execute(insert(documents), row)
    engine.dispose()


def test_a_database_near_its_cap_begins_nothing_new_and_at_the_cap_takes_no_move(either_database):
    with Served(either_database, "--max-db-size", "4") as server:
        jo = Client(server.url)
        jo.hosts("enigma")
        fill(either_database, 3_650_000)
        refused = lambda: jo.http("POST", "api/tables", json={"game": "enigma"}).json().get("code")  # noqa: E731
        eventually(lambda: refused() == "server.full" or time.sleep(0.3))
        assert jo.ask("bot", level="easy")["type"] == "done"
        fill(either_database, 4_000_000)
        paces = iter(1000 * ["slow", "fast"])
        eventually(
            lambda: jo.ask("configure", pace=next(paces)).get("code") == "server.full" or time.sleep(0.3)
        )
        jo.socket.close()


def test_a_server_prunes_by_itself_only_when_asked(database):
    with Served(database) as server:
        codes = [
            Client(server.url).http("POST", "api/tables", json={"game": "enigma"}).json()["code"]
            for _ in "ab"
        ]
    with closing(sqlite3.connect(database)) as file, file:
        file.execute("UPDATE logs SET touched = touched - 31 * 86400 WHERE log = ?", codes[:1])

    def found():
        return [Client(server.url).http("GET", f"api/tables/{code}").is_success for code in codes]

    with Served(database) as server:
        assert found() == [True, True]
    with Served(database, "--prune-days", "30") as server:
        eventually(lambda: found() == [False, True])


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    limits = {"clew.server.hosting.deadlines.SECONDS_FOR_HEADERS": 1, "clew.server.web.SECONDS_FOR_A_BODY": 1}
    with Served(tmp_path_factory.mktemp("club") / "clew.db", prepare=setting(limits)) as server:
        yield server


def dripped(server, start, drip):
    """All that the server answers before it hangs up on someone who sends a little now and then."""
    answer, give_up = b"", time.monotonic() + 20
    with socket.create_connection(("127.0.0.1", server.port), timeout=0.1) as peer, suppress(ConnectionError):
        peer.sendall(start)
        while True:
            assert time.monotonic() < give_up, "It never hung up."
            with suppress(TimeoutError):
                answer += (more := peer.recv(9999))
                if not more:
                    break
            peer.sendall(drip)
    return answer


POST = b"POST /api/tables HTTP/1.1\r\nhost: x\r\ncookie: clew=%s\r\ncontent-length: 9000\r\n\r\n" % (
    32 * b"a"
)


@pytest.mark.parametrize(
    ("start", "drip", "status"),
    [
        (b"", b"", b""),
        (b"GET / HTTP/1.1\r\nx: ", b"a", b""),
        (b"GET /healthz HTTP/1.1\r\nhost: x\r\n\r\nGET / HTTP/1.1\r\nx: ", b"a", b"200"),
        (POST, b" ", b"408"),
    ],
)
def test_a_slow_request_is_cut_off(impatient, start, drip, status):
    assert dripped(impatient, start, drip)[9:12] == status


def test_a_quiet_socket_has_no_deadline(impatient):
    jo = Client(impatient.url)
    jo.hosts("enigma")
    dripped(impatient, b"", b"")
    assert jo.ask("bot", level="easy")["type"] == "done"
    jo.socket.close()


def test_metrics_have_a_port_of_their_own(database):
    port = free_port()
    with Served(database, "--metrics-port", str(port)) as server:
        jo = Client(server.url)
        code = jo.hosts("enigma")
        text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        assert "clew_tables" not in jo.http("GET", "metrics").text
        jo.socket.close()
    figures = {
        each.name: each.value for family in text_string_to_metric_families(text) for each in family.samples
    }
    assert [figures[f"clew_{name}"] for name in ("tables", "sockets", "database_up")] == [1, 1, 1]
    assert figures["clew_entries_total"] == jo.view["length"]
    assert figures["clew_database_bytes"] > 0
    assert code not in text


def test_the_systemd_units_command_runs(database):
    unit = (Path(__file__).parents[3] / "deploy" / "clew.service").read_text()
    _, command, *options = shlex.split(unit.partition("ExecStart=")[2].partition("\n")[0])
    with Served(database, *options) as server:
        assert (command, server.health().text) == ("serve", "ok")
