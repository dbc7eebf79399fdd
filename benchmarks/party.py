"""The server's CPU time for a player's action at a party of 40, against one of 10. Needs Linux.

Usage: python benchmarks/party.py [--seconds N] [--rounds N] [--json]
"""

import asyncio
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

import uvloop

sys.path.append(str(Path(__file__).parents[1]))  # For tests.patches.

from load import comparison
from load.parties import Party
from load.server_process import ServerProcess

SMALL, LARGE = 10, 40
#: About how many seconds a person takes over an action.
_THINKING = {"enigma": 4.0, "minotaur": 0.5}
#: At a person's pace there are as many phones at either size, so that an idle server's cost weighs the same.
_PHONES_AT_A_PERSONS_PACE = 120


async def microseconds(
    server: ServerProcess, game: str, people: int, thinking: float, seconds: float
) -> float:
    """The CPU time for an action. It includes telling every screen, closing steps and rematches."""
    tables = _PHONES_AT_A_PERSONS_PACE // people if thinking else 1
    parties = [Party(game, people, seed) for seed in range(tables)]
    await asyncio.gather(*(party.open(server) for party in parties))
    began = server.cpu_seconds()
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(party.play(thinking)) for party in parties]
        await asyncio.sleep(seconds)
        for task in playing:
            task.cancel()
    spent = server.cpu_seconds() - began
    for party in parties:
        party.close()
    return 1e6 * spent / sum(party.actions for party in parties)


def results(server: ServerProcess, seconds: float, rounds: int) -> Iterator[dict[str, str | float]]:
    """Each game at each pace. The sizes take turns, since a machine's speed drifts."""
    for game, thinking in _THINKING.items():
        uvloop.run(microseconds(server, game, SMALL, 0, 2))  # The server loads what the game needs.
        for pace, pause, time in (
            ("flat out", 0, seconds),
            ("a person's pace", thinking, seconds + 3 * thinking),
        ):
            costs = [
                [uvloop.run(microseconds(server, game, people, pause, time)) for people in (SMALL, LARGE)]
                for _ in range(rounds)
            ]
            yield {
                "of": f"{game}, {pace}",
                f"us_at_{SMALL}": round(statistics.median(small for small, _ in costs)),
                f"us_at_{LARGE}": round(statistics.median(large for _, large in costs)),
                "ratio": round(statistics.median(large / small for small, large in costs), 2),
            }


if __name__ == "__main__":
    comparison.run(results, __doc__, seconds=5)
