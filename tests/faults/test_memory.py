"""Which tables a server holds in memory."""

import gc
import weakref
from contextlib import closing

import pytest

from clew.store import Store
from clew.table.handlers.lobby import opening
from tests.club.clubs import running_club, started, until
from tests.pruning import prune

pytestmark = pytest.mark.anyio


@pytest.fixture
async def club(database, monkeypatch):
    monkeypatch.setattr("clew.club.club.SECONDS_BETWEEN_ROUNDS", 0.05)
    with closing(Store(database)) as store:
        async with running_club(store) as running:
            yield running


async def test_an_idle_table_leaves_memory_and_its_clock_still_runs_out(club, database, ledger, monkeypatch):
    watched = await club.open_table("Max", "enigma")
    live = await started(club, "enigma", "Jo", "Kit", clock=2)
    code, length, idle = live.table.code, live.table.length, weakref.ref(live)
    del live
    with watched.watched(None, lambda: None):
        monkeypatch.setattr("clew.club.club.IDLE_SECONDS", 0)
        await until(lambda: gc.collect() >= 0 and idle() is None)
        stored = ledger(database)
        await until(lambda: stored.length(code) > length)
        assert await club.table(watched.table.code) is watched


async def test_a_pruned_table_still_in_memory_gives_way_to_the_next_with_its_code(club, database):
    code = (await started(club, "enigma", "Jo", "Kit")).table.code
    assert prune(database, days=-1, spared="challenge ") == 1
    assert await club.create_log(code, opening("Max", "minotaur"))
    table = (await club.table(code)).table
    assert (table.host, table.seats) == ("Max", ())
