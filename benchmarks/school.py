"""A school on one server: how soon a step's end reaches its last screen, and in what memory. Needs Linux.

There are 25 parties of 40 seats, each with a TV, on sockets opened as a browser opens them. Half play Enigma
and half Minotaur, on a clock of 15 seconds, and they start one after another over the first 20 seconds. A
person takes 7 seconds over a riddle and half a second over a move in a maze. While people draw, their editors
check, save and rate. A third of the hosts upload a pack or have Clew deal the mazes. Half the parties have
two bots, and a phone that never acts. The server is new, so its first loads and workers' starts all count.

A step that everyone has acted in is timed from when the last action was sent. One that the clock ends is
timed from when it was due, by the `time_left` that screens were sent. The time stops when what follows has
reached the sockets of all its screens. The `read_` figures stop when it has been read there too, and so count
the queue in this one process, which does the work of a thousand phones. Steps that a bot may have ended are
left out.

Memory is the peak of the resident sizes of the server and all its processes, added up.

The aim is a p99 under 100 ms, in under 500 MB.

Usage: python benchmarks/school.py [--parties N] [--seconds N] [--json]
"""

import argparse
import asyncio
import gc
import json
import math
import resource
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

sys.path.append(str(Path(__file__).parents[1]))  # For tests.patches.

from load.classes import Class
from load.measurements import Figures
from load.parties import mazes
from load.server_process import ServerProcess

_SECONDS_OF_STARTS = 20
_SECONDS_BETWEEN_WEIGHINGS = 2


async def measure(server: ServerProcess, parties: int, seconds: int) -> Figures:
    classes = [Class(server, number) for number in range(parties)]
    await asyncio.gather(*(each.sit_down() for each in classes))
    gc.disable()  # This process's own pauses would count as the server's.
    cpu, weighings = server.cpu_seconds(), []
    async with asyncio.TaskGroup() as group:
        playing = [
            group.create_task(each.play(after=_SECONDS_OF_STARTS * number / parties))
            for number, each in enumerate(classes)
        ]
        for _ in range(seconds // _SECONDS_BETWEEN_WEIGHINGS):
            await asyncio.sleep(_SECONDS_BETWEEN_WEIGHINGS)
            weighings.append(await asyncio.to_thread(server.megabytes))
        for task in playing:
            task.cancel()
    delays = [found for each in classes for found in each.delays()]
    return {
        **percentiles("", [delay.arrived for delay in delays]),
        **percentiles("read_", [delay.read for delay in delays]),
        **percentiles("by_action_", [delay.arrived for delay in delays if not delay.by_the_clock]),
        **percentiles("by_clock_", [delay.arrived for delay in delays if delay.by_the_clock]),
        "megabytes": round(max(map(sum, weighings))),
        "server_megabytes": round(max(sizes[0] for sizes in weighings)),
        "processes": max(map(len, weighings)),
        "cores_busy": round((server.cpu_seconds() - cpu) / seconds, 2),
        **dict(sorted(sum((each.counts for each in classes), Counter()).items())),
    }


def percentiles(prefix: str, delays: Sequence[float]) -> Figures:
    """How many steps there were, and their delays by nearest rank."""
    ranked = sorted(delays)
    shares = {"p50_ms": 0.5, "p99_ms": 0.99, "worst_ms": 1} if delays else {}
    return {f"{prefix}steps": len(delays)} | {
        prefix + name: round(1000 * ranked[math.ceil(share * len(ranked)) - 1], 1)
        for name, share in shares.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--parties", type=int, default=25, metavar="N", help="how many play at once")
    parser.add_argument("--seconds", type=int, default=150, metavar="N", help="how long they play")
    parser.add_argument("--json", action="store_true", help="print the figures as a line of JSON")
    options = parser.parse_args()
    if not (1 <= options.parties <= 100 and _SECONDS_OF_STARTS <= options.seconds <= 3600):
        parser.error(f"--parties is 1 to 100, and --seconds is {_SECONDS_OF_STARTS} to 3600.")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    mazes()
    with (
        TemporaryDirectory(prefix="clew-benchmark-") as scratch,
        ServerProcess(Path(scratch, "db")) as server,
    ):
        figures = uvloop.run(measure(server, options.parties, options.seconds))
    in_words = "\n".join(f"{key} {value:g}" for key, value in figures.items())
    print(json.dumps({"of": "school", **figures}) if options.json else in_words)


if __name__ == "__main__":
    main()
