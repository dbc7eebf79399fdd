"""Several servers on one database."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from signal import SIGCONT, SIGSTOP

import pytest

from clew.club.live.presence import GRACE
from tests.faults.crowd import Crowd
from tests.faults.requests import move, send, settled
from tests.serving import eventually


@pytest.fixture
def serve_together(serve):
    def start(*databases):
        with ThreadPoolExecutor() as threads:
            return list(threads.map(serve, databases))

    return start


def signal(sender, watcher, sign):
    """A reaction is fleeting, so it is sent until it is seen."""

    def seen():
        sender.ask("react", sign=sign)
        watcher.ask("ping")
        return sign in ((seat["reaction"] or {}).get("sign") for seat in watcher.view["seats"])

    eventually(seen)


def test_two_servers_that_start_together_on_an_empty_database_share_its_tables(
    serve_together, either_database, two_playing
):
    jo, kit = two_playing(*serve_together(either_database, either_database))
    roll = move(jo, "roll")
    assert send(jo, roll)["type"] == "done"
    assert kit.until(lambda view: view["play"]["roll"])["play"]["roll"] == jo.view["play"]["roll"]

    jo.socket.close()
    jo.url, length = kit.url, jo.view["length"]
    jo.connect(jo.view["code"])
    assert (send(jo, roll)["type"], jo.view["length"]) == ("done", length)


def test_games_go_on_when_a_server_is_killed_and_the_database_restarts(serve_together, postgres, ledger):
    database = postgres.new_database()
    servers = serve_together(database, database)
    with Crowd(servers, ledger(database), tables=3) as crowd:
        crowd.goes_on()
        postgres.crash()
        postgres.start()
        time.sleep(1)
        servers[0].kill()
        crowd.goes_on()
    assert set(crowd.audit()) == {"acknowledged", "bot", "clock"}


def test_reactions_and_who_is_away_cross_between_servers(serve_together, postgres, two_playing, client):
    database = postgres.new_database()
    one, other = serve_together(database, database)
    jo, kit = two_playing(one, other)
    second_tab = client(other)
    second_tab.cookie = jo.cookie
    second_tab.connect(jo.view["code"])

    for sign in "clap", "wow":
        signal(jo, kit, sign)
    kit.socket.close()
    del jo.received[:]
    jo.until(lambda view: view["seats"][1]["away"])
    assert "clap" not in "".join(jo.received)
    assert [seat["reaction"] for seat in jo.view["seats"]] == [None, None]

    kit.connect(jo.view["code"])
    jo.until(lambda view: not view["seats"][1]["away"])


def test_nobody_is_taken_for_away_because_the_database_was(serve_together, postgres, two_playing):
    database = postgres.new_database()
    jo, kit = two_playing(*serve_together(database, database))
    jo.act("ask")
    signal(jo, kit, "think")  # Each server has then heard of the other's player.
    signal(kit, jo, "laugh")
    del jo.received[:], kit.received[:]
    postgres.crash()
    time.sleep(GRACE + 1)
    postgres.start()
    assert settled(jo, move(jo, "clue")) == "done"
    kit.until(lambda view: view["play"]["riddle"]["clue_owed"])
    assert '"away":true' not in "".join(jo.received + kit.received)


def test_a_server_cut_off_while_it_holds_a_lock_does_not_stop_the_others(
    serve_together, postgres, relay, two_playing
):
    wire = relay(database := postgres.new_database())
    healthy, _ = serve_together(database, wire.url)
    wire.cut(b"\0\0\0\2{}", "before")  # Its empty news, in the beat that locks the clock they share.
    assert wire.sprung.wait(20)
    _, kit = two_playing(healthy, clock=1)
    kit.until(lambda view: view["play"]["actions"])


def test_a_stop_that_a_frozen_server_reads_late_does_not_end_the_next_game(
    serve_together, database, two_playing, client
):
    frozen, other = serve_together(database, database)
    jo, kit = two_playing(frozen, other)
    stop = {"type": "stop", "id": "stop"}
    frozen.process.send_signal(SIGSTOP)
    try:
        jo.socket.send(json.dumps(stop))
        again = client(other)
        again.cookie = jo.cookie
        again.connect(jo.view["code"])
        assert [send(again, stop)["type"], again.ask("rematch")["type"]] == ["done", "done"]
        for pace in ["slow", "fast"] * 25:
            again.ask("configure", pace=pace)
    finally:
        frozen.process.send_signal(SIGCONT)
    assert jo.reply() == {"type": "done", "id": "stop"}
    assert kit.http("GET", f"api/tables/{jo.view['code']}").json()["play"]["outcome"] is None
