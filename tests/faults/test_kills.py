"""`kill -9`. For a longer run: CLEW_KILLS=100 scripts/test tests/faults/test_kills.py -rP"""

import os
import time
from pathlib import Path
from random import Random

from clew.store.writes import LONGEST_BEAT
from tests.faults.crowd import Crowd
from tests.serving import AFRESH

KILLS = int(os.environ.get("CLEW_KILLS", "3"))


def test_no_acknowledged_move_is_lost_or_made_twice_and_every_table_goes_on(serve, database, ledger):
    server, rng = serve(database, command=AFRESH), Random(0)
    with Crowd([server], ledger(database), tables=6) as crowd:
        for _ in range(KILLS):
            time.sleep(rng.uniform(0.1, 2.5))
            server.kill()
            server.start()
        crowd.goes_on()
    print(f"{KILLS} kills: {dict(crowd.audit())}")


def test_a_clock_stands_still_while_no_server_runs(serve, database, two_playing):
    server = serve(database)
    began = time.monotonic()
    jo, _ = two_playing(server, clock=600)
    server.kill()
    time.sleep(5)
    server.start()
    spent = 600_000 - jo.connect(jo.view["code"])["seats"][0]["time_left"]
    assert spent < (time.monotonic() - began - 5) * 1000 + LONGEST_BEAT


def test_a_server_that_is_asked_to_end_leaves_one_whole_file_and_no_warning(serve, database, client):
    server = serve(database, command=AFRESH)
    jo = client(server)
    jo.hosts("enigma")
    jo.http("POST", "api/minotaur/generate", json={})
    server.process.terminate()
    assert server.process.wait(60) == 0
    server.kill()
    assert (server.log, list(Path(database).parent.iterdir())) == ("", [Path(database)])
