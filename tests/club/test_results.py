"""One row for each finished game, also for those that were played before there were such rows."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import delete, insert, update

from clew.club.players import player_of
from clew.club.results import fill_in_old_results, results_of
from clew.store import Store
from clew.store.database import open_database
from clew.store.schema import entries, logs, results, results_backlog
from clew.table.requests import Leave, Rematch, Resign, Stop
from tests.club.clubs import act, request, running_club, started, until
from tests.pruning import prune

pytestmark = pytest.mark.anyio

RELEASED = Path(__file__).parents[1] / "released" / "1.0" / "clew.sqlite"


@pytest.fixture
def database(either_database):
    return either_database


def placings(result):
    return [(seat.player, seat.place, seat.won) for seat in result.seats]


def run(database, *statements):
    engine = open_database(database)
    with engine.begin() as connection:
        for statement in statements:
            connection.execute(statement)
    engine.dispose()


async def resigned(club, game="enigma", **settings):
    live = await started(club, game, "Jo", "Kit", **settings)
    await live.ask("Jo", request(Resign, seat_id=live.table.seats[0].id))
    return live


async def test_a_finished_game_has_its_date_game_mode_players_and_places(club):
    before = int(time.time())
    live = await resigned(club, "minotaur")
    [result] = await results_of(club.store, "Kit", 9)
    assert (result.code, result.game, result.mode, result.reason) == (
        live.table.code,
        "minotaur",
        "race",
        "resigned",
    )
    assert placings(result) == [("Jo", 2, False), ("Kit", 1, True)]
    assert before <= result.ended <= time.time()
    assert await results_of(club.store, "Max", 9) == []


async def test_a_rematch_adds_a_row_and_a_stopped_game_has_no_places(club):
    live = await resigned(club)
    await live.ask("Jo", request(Rematch))
    assert len(await results_of(club.store, "Jo", 9)) == 1
    await live.ask("Jo", request(Stop))
    stopped, first = await results_of(club.store, "Jo", 9)
    assert (placings(stopped), first.reason) == ([("Jo", None, False), ("Kit", None, False)], "resigned")


async def test_someone_who_resigns_by_leaving_is_in_the_result(club):
    live = await started(club, "enigma", "Jo", "Kit")
    await live.ask("Kit", request(Leave))
    assert placings((await results_of(club.store, "Kit", 9))[0]) == [("Jo", 1, True), ("Kit", 2, False)]


async def test_a_game_that_a_bot_wins_names_the_bot(club):
    live = await started(club, "enigma", "Jo", bots=1, pace="instant", options={"rows": 7, "skill": 1})
    while live.table.playing:
        if live.view("Jo").play.actions:
            await live.ask("Jo", act(live, "Jo"))
        await until(lambda: not live.table.playing or live.view("Jo").play.actions)
    [result] = await results_of(club.store, "Jo", 9)
    assert [(seat.bot, seat.place) for seat in result.seats] == [(None, 2), ("easy", 1)]


async def test_a_result_outlasts_its_table(club, database):
    await resigned(club)
    run(database, update(logs).values(touched=0))
    assert (prune(database, days=1, spared="challenge "), len(await results_of(club.store, "Jo", 9))) == (
        1,
        1,
    )


async def test_a_damaged_old_log_costs_no_other_its_result(store, database):
    async with running_club(store) as club:
        good, bad = [(await resigned(club)).table for _ in range(2)]
    queued = [{"log": table.code, "length": table.length, "touched": 1000} for table in (good, bad)]
    damage = update(entries).where(entries.c.log == bad.code, entries.c.number == 2).values(body=b"?")
    run(database, delete(results), insert(results_backlog).values(queued), damage)
    await fill_in_old_results(store)
    assert [(r.code, r.ended, r.estimated) for r in await results_of(store, "Jo", 9)] == [
        (good.code, 1000, True)
    ]
    assert await store.results_backlog(9) == []


async def test_the_games_in_a_database_of_the_first_release_are_filled_in_once(tmp_path):
    path, jo = shutil.copy(RELEASED, tmp_path), player_of(f"{'jo':0<32}")
    with closing(sqlite3.connect(path)) as old:
        [(last_written,)] = old.execute("SELECT touched FROM logs WHERE log = 'NTDH'")
    with closing(Store(path)) as store:
        for _ in range(2):
            await fill_in_old_results(store)
        found = await results_of(store, jo, 9)
    assert [(r.code, r.began, r.game, r.mode) for r in found] == [
        ("NTDH", 48, "minotaur", "race"),
        ("NTDH", 5, "enigma", "classic"),
    ]
    assert [[seat.place for seat in result.seats] for result in found] == [[1, 2], [2, 1, 3]]
    assert found[1].ended <= found[0].ended == last_written
