"""Load tests. Each starts its own server on a new database, and returns its figures by name."""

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

from load.server_process import ServerProcess
from load.tables import Table, open_tables

Figures: TypeAlias = dict[str, float]

TABLES = 100
_CROWD = 1_000
_MOVES_OF_A_GAME = 150  # Roughly. Tables are spread over that many before they are measured.
_SECONDS_OF_WARM_UP = 3  # As long as the peer's.


async def throughput(database: Path, seconds: float) -> Figures:
    """Measures tables that move as fast as they can. Then kills the server, and counts lost moves."""
    with ServerProcess(database) as server:
        async with open_tables(server, TABLES) as tables:
            figures = await _measure_then_kill(server, tables, seconds)
    return figures | {"lost": _lost_requests(database, tables)}


async def crowd(database: Path, seconds: float) -> Figures:
    """Many tables, each at a move every two seconds."""
    with ServerProcess(database) as server:
        async with open_tables(server, _CROWD) as tables:
            figures = await _measure_then_kill(server, tables, seconds, pause=2)
    return figures | {"lost": _lost_requests(database, tables)}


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

    with ServerProcess(database) as server:
        async with open_tables(server, TABLES, endless=True) as old:
            await play(old, 500)
            for number in range(rounds):
                async with open_tables(server, TABLES, endless=True) as young:
                    await play(young, 5)
                    both = [("cpu_us_at_turn_5", young), ("cpu_us_at_turn_500", old)]
                    for name, tables in reversed(both) if number % 2 else both:
                        before = server.cpu_seconds()
                        moves[name] += await play(tables, 10)
                        cpu[name] += server.cpu_seconds() - before
    return {name: round(1e6 * cpu[name] / moves[name]) for name in cpu}


async def start_up(database: Path, rounds: int = 7) -> Figures:
    """The median time from starting a server until it shows a table, with copies of whole games stored."""

    async def play_to_the_end(table: Table) -> None:
        while not table.over:
            await table.move()

    with ServerProcess(database) as server:
        async with open_tables(server, TABLES) as tables:
            await asyncio.gather(*map(play_to_the_end, tables))
    stores = {games: _enlarged_copy(database, games // TABLES) for games in (1_000, 10_000)}
    seconds: dict[int, list[float]] = {games: [] for games in stores}
    for _ in range(rounds):
        for games, store in stores.items():
            began = time.perf_counter()
            with ServerProcess(store) as server:
                assert _log_length(server, tables[0]) == tables[0].acknowledged
                seconds[games].append(time.perf_counter() - began)
    return {f"ms_with_{games}_games": round(1000 * statistics.median(seconds[games])) for games in stores}


async def _measure_then_kill(
    server: ServerProcess, tables: Sequence[Table], seconds: float, pause: float = 0
) -> Figures:
    async def play_some_moves(table: Table) -> None:
        for _ in range(table.rng.randrange(_MOVES_OF_A_GAME)):
            await table.move()

    await asyncio.gather(*map(play_some_moves, tables))
    latencies: list[float] = []
    gc.freeze()  # This process's own pauses would count as the server's.
    async with asyncio.TaskGroup() as group:
        for table in tables:
            group.create_task(table.keep_moving(latencies, pause))
        await asyncio.sleep(_SECONDS_OF_WARM_UP)
        latencies.clear()
        cpu, began, rematches = server.cpu_seconds(), time.monotonic(), sum(t.rematches for t in tables)
        await asyncio.sleep(seconds)
        cpu, seconds = server.cpu_seconds() - cpu, time.monotonic() - began
        percentiles = statistics.quantiles(latencies, n=100)
        figures = {
            "tables": len(tables),
            "moves": len(latencies),
            "rematches": sum(table.rematches for table in tables) - rematches,
            "moves_per_s": round(len(latencies) / seconds),
            "moves_per_cpu_s": round(len(latencies) / cpu),
            "p50_ms": round(1000 * percentiles[49], 1),
            "p99_ms": round(1000 * percentiles[98], 1),
            "megabytes": round(sum(server.megabytes())),
        }
        server.kill()
    return figures


def _lost_requests(database: Path, tables: Sequence[Table]) -> int:
    """How many acknowledged requests a new server on the same database knows nothing of."""
    with ServerProcess(database) as server:
        return sum(max(0, table.acknowledged - _log_length(server, table)) for table in tables)


def _log_length(server: ServerProcess, table: Table) -> int:
    view = server.api(table.clients[0].cookie, f"tables/{table.code}")
    return view["length"] if view else 0


def _enlarged_copy(database: Path, times: int) -> Path:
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
