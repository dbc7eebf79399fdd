"""The measurements. Each starts a server of its own on a new database, and gives its figures by name."""

import asyncio
import gc
import sqlite3
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TypeAlias

from load.served import Served
from load.tables import Table, opened

Figures: TypeAlias = dict[str, float]

TABLES = 100
_CROWD = 1_000
_MOVES_OF_A_GAME = 150  # Roughly. Tables are spread over that many before they are measured.
_SECONDS_OF_WARM_UP = 3  # As long as the peer's.


async def flat_out(database: Path, seconds: float) -> Figures:
    """Each table moves as soon as it is told of the last move, until the server is killed under them."""
    with Served(database) as server:
        async with opened(server, TABLES) as tables:
            figures = await _played_until_killed(server, tables, seconds)
    return figures | {"lost": _lost(database, tables)}


async def crowd(database: Path, seconds: float) -> Figures:
    """Many tables, each at a move every two seconds."""
    with Served(database) as server:
        async with opened(server, _CROWD) as tables:
            figures = await _played_until_killed(server, tables, seconds, pause=2)
    return figures | {"lost": _lost(database, tables)}


async def long_games(database: Path, rounds: int = 10) -> Figures:
    """The cost of ten turns from turn 5 and from turn 500 on. The two alternate, so they share any noise."""
    cpu: Counter[str] = Counter()
    moves: Counter[str] = Counter()

    async def play(tables: Sequence[Table], turns: int) -> int:
        async def one(table: Table) -> int:
            last, before = table.turns + turns, table.acknowledged
            while table.turns < last:
                await table.move()
            return table.acknowledged - before

        return sum(await asyncio.gather(*map(one, tables)))

    with Served(database) as server:
        async with opened(server, TABLES, endless=True) as old:
            await play(old, 500)
            for number in range(rounds):
                async with opened(server, TABLES, endless=True) as young:
                    await play(young, 5)
                    both = [("cpu_us_at_turn_5", young), ("cpu_us_at_turn_500", old)]
                    for name, tables in reversed(both) if number % 2 else both:
                        before = server.cpu_seconds()
                        moves[name] += await play(tables, 10)
                        cpu[name] += server.cpu_seconds() - before
    return {name: round(1e6 * cpu[name] / moves[name]) for name in cpu}


async def start_up(database: Path, rounds: int = 7) -> Figures:
    """The median time from starting a server until it shows a table, with copies of whole games stored."""

    async def to_the_end(table: Table) -> None:
        while not table.over:
            await table.move()

    with Served(database) as server:
        async with opened(server, TABLES) as tables:
            await asyncio.gather(*map(to_the_end, tables))
    stores = {games: _multiplied(database, games // TABLES) for games in (1_000, 10_000)}
    seconds: dict[int, list[float]] = {games: [] for games in stores}
    for _ in range(rounds):
        for games, store in stores.items():
            began = time.perf_counter()
            with Served(store) as server:
                assert _length(server, tables[0]) == tables[0].acknowledged
                seconds[games].append(time.perf_counter() - began)
    return {f"ms_with_{games}_games": round(1000 * statistics.median(seconds[games])) for games in stores}


async def _played_until_killed(
    server: Served, tables: Sequence[Table], seconds: float, pause: float = 0
) -> Figures:
    async def some_way_in(table: Table) -> None:
        for _ in range(table.rng.randrange(_MOVES_OF_A_GAME)):
            await table.move()

    await asyncio.gather(*map(some_way_in, tables))
    waits: list[float] = []
    gc.freeze()  # This process's own pauses would count as the server's.
    async with asyncio.TaskGroup() as group:
        for table in tables:
            group.create_task(table.keep_moving(waits, pause))
        await asyncio.sleep(_SECONDS_OF_WARM_UP)
        waits.clear()
        cpu, began, rematches = server.cpu_seconds(), time.monotonic(), sum(t.rematches for t in tables)
        await asyncio.sleep(seconds)
        cpu, seconds = server.cpu_seconds() - cpu, time.monotonic() - began
        percentiles = statistics.quantiles(waits, n=100)
        figures = {
            "tables": len(tables),
            "moves": len(waits),
            "rematches": sum(table.rematches for table in tables) - rematches,
            "moves_per_s": round(len(waits) / seconds),
            "moves_per_cpu_s": round(len(waits) / cpu),
            "p50_ms": round(1000 * percentiles[49], 1),
            "p99_ms": round(1000 * percentiles[98], 1),
            "megabytes": round(sum(server.megabytes())),
        }
        server.kill()
    return figures


def _lost(database: Path, tables: Sequence[Table]) -> int:
    """How many acknowledged requests a new server on the same database knows nothing of."""
    with Served(database) as server:
        return sum(max(0, table.acknowledged - _length(server, table)) for table in tables)


def _length(server: Served, table: Table) -> int:
    view = server.api(table.screens[0].cookie, f"tables/{table.code}")
    return view["length"] if view else 0


def _multiplied(database: Path, times: int) -> Path:
    """A copy of a database that holds each of its tables so many times."""
    copy = database.with_name(f"{times}-times.db")
    with closing(sqlite3.connect(database)) as original, closing(sqlite3.connect(copy)) as connection:
        original.backup(connection)
        connection.execute("ATTACH ? AS original", [str(database)])
        for name in "logs", "entries", "members":
            columns = [column for _, column, *_ in connection.execute(f"PRAGMA table_info({name})")]
            renamed = ", ".join("? || log" if column == "log" else column for column in columns)
            statement = f"INSERT INTO main.{name} SELECT {renamed} FROM original.{name}"
            connection.executemany(statement, [[f"{number:03}"] for number in range(1, times)])
        connection.commit()
    return copy
