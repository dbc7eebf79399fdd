"""A database that cannot be written, is lost, or is cut off in the middle of a commit."""

import resource

import pytest

from tests.faults.requests import move, send, settled
from tests.serving import eventually


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit another process's files.")
def test_a_full_disk_is_named_and_play_resumes_when_there_is_room(serve, database, two_playing, ledger):
    server = serve(database)
    jo, kit = two_playing(server)
    code, roll = jo.view["code"], move(jo, "roll")
    _, unlimited = usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, unlimited))

    reply = send(jo, roll)
    assert (reply["type"], "disk" in reply["message"]) == ("pending", True)
    assert "disk" in eventually(lambda: kit.ask("ping").get("message"))
    assert server.health().status_code == 503
    for path, body in ("api/tables", {"game": "enigma"}), ("api/minotaur/generate", {}):
        assert jo.http("POST", path, json=body).status_code in (429, 503)
    assert not kit.connect(code)["play"]["roll"]

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert settled(jo, roll) == "done"
    kit.until(lambda view: view["play"]["roll"])
    eventually(lambda: server.health().status_code == 200)
    assert jo.http("POST", "api/minotaur/generate", json={}).status_code == 200
    assert ledger(database).times_done(code, roll) == 1


def test_a_lost_database_is_named_and_play_resumes_when_it_is_back(serve, postgres, two_playing, client):
    server = serve(postgres.new_database())
    jo, kit = two_playing(server)
    roll = move(jo, "roll")
    postgres.crash()

    for reply in send(jo, roll), client(server).connect(jo.view["code"]):
        assert (reply["type"], "database" in reply["message"]) == ("pending", True)
    eventually(lambda: server.health().status_code == 503)
    told = server.health().text + jo.http("GET", "api/tables").json()["error"] + "".join(jo.received)
    assert str(postgres.port) not in told.replace(jo.view["code"], "")

    postgres.start()
    assert settled(jo, roll) == "done"
    kit.until(lambda view: view["play"]["roll"])
    eventually(lambda: "The database is back" in server.log)
    assert postgres.password not in server.log + told


def test_a_database_that_stops_answering_is_named_too(serve, postgres, relay, two_playing, ledger):
    wire = relay(database := postgres.new_database())
    server = serve(wire.url, {"clew.store.store.TIMEOUT_SECONDS": 3})
    jo, kit = two_playing(server)
    roll = move(jo, "roll")
    wire.flowing.clear()
    assert send(jo, roll)["type"] == "pending"
    eventually(lambda: server.health().status_code == 503)
    wire.flowing.set()
    assert settled(jo, roll) == "done"
    kit.until(lambda view: view["play"]["roll"])
    assert ledger(database).times_done(jo.view["code"], roll) == 1


@pytest.mark.parametrize(("when", "committed"), [("after", 1), ("before", 0)])
def test_a_move_cut_off_at_its_commit_is_pending_and_then_settled_once(
    serve, postgres, relay, two_playing, ledger, when, committed
):
    wire = relay(database := postgres.new_database())
    jo, kit = two_playing(serve(wire.url))
    code, roll, logs = jo.view["code"], move(jo, "roll"), ledger(database)
    wire.deaf = True
    wire.cut(roll["id"].encode(), when)

    assert send(jo, roll)["type"] == "pending"
    assert (wire.sprung.is_set(), logs.times_done(code, roll)) == (True, committed)
    if committed:  # Kit does not have to wait for Jo to send it again.
        kit.until(lambda view: view["play"]["roll"])
    assert settled(jo, roll) == "done"
    assert kit.until(lambda view: view["play"]["roll"])["play"]["roll"] == jo.view["play"]["roll"]
    assert logs.times_done(code, roll) == 1
