"""The server's CPU time for a move with 300 spectators, against one with none. Needs Linux.

One table plays as fast as it can: a classic game of two, or a party of 40 with a TV. Its spectators have
cookies and no seats. They connect as a browser does, or with no query, and so are sent whole views. The
time includes the commit, rematches and, at a party, closing steps. Runs with and without spectators take
turns on one server, and each figure is the median of the rounds.

Usage: python benchmarks/spectators.py [--seconds N] [--rounds N] [--json]
"""

import asyncio
import statistics
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path

import uvloop

sys.path.append(str(Path(__file__).parents[1]))  # For tests.patches.

from load import comparison
from load.parties import Party
from load.server_process import ServerProcess
from load.socket_client import AS_A_BROWSER, SocketClient
from load.tables import Table

SPECTATORS = 300
_GAMES = "enigma", "minotaur"
_QUERIES = {"browsers": AS_A_BROWSER, "whole_views": ""}


class Spectator(SocketClient):
    """A screen that decodes nothing after its first view, so that one process can be hundreds."""

    def read(self, text: bytes) -> None:
        if not self.latest["length"]:
            super().read(text)


async def microseconds(server: ServerProcess, game: str, mode: str, query: str | None, seconds: int) -> float:
    """The CPU time for a move, with spectators who connect with a query, or for None with none."""
    table = Party(game, 40, seed=0) if mode == "party" else Table(_GAMES.index(game), endless=False)
    await table.open(server)
    spectators = [] if query is None else [Spectator() for _ in range(SPECTATORS)]
    for spectator in spectators:
        await spectator.join(server, table.code, query or "")
    moves: list[float] = []
    began = server.cpu_seconds()
    playing = asyncio.create_task(table.play(0) if isinstance(table, Party) else table.keep_moving(moves))
    await asyncio.wait([playing], timeout=seconds)
    playing.cancel()
    with suppress(asyncio.CancelledError):
        await playing
    spent = server.cpu_seconds() - began
    table.close()
    for spectator in spectators:
        spectator.transport.close()
    return 1e6 * spent / (table.actions if isinstance(table, Party) else len(moves))


def results(server: ServerProcess, seconds: int, rounds: int) -> Iterator[dict[str, str | float]]:
    """For each game and mode, a move's cost alone, and each kind of spectator's ratio and cost for one."""
    for mode, game in product(("classic", "party"), _GAMES):
        uvloop.run(microseconds(server, game, mode, None, 2))  # The server loads what the game needs.
        costs = [
            [uvloop.run(microseconds(server, game, mode, q, seconds)) for q in (None, *_QUERIES.values())]
            for _ in range(rounds)
        ]
        alone = [each[0] for each in costs]
        figures: dict[str, str | float] = {"of": f"{mode} {game}", "us": round(statistics.median(alone))}
        for column, name in enumerate(_QUERIES, 1):
            figures[f"{name}_ratio"] = round(statistics.median(each[column] / each[0] for each in costs), 2)
            added = statistics.median(each[column] - each[0] for each in costs)
            figures[f"{name}_us_each"] = round(added / SPECTATORS, 1)
        yield figures


if __name__ == "__main__":
    comparison.run(results, __doc__, seconds=3)
