"""Durable moves for each CPU-second of a real server, beside boardgame.io's in-memory ones. Needs Linux.

DIR holds the peer, a two-player maze game on boardgame.io, whose ``bench.js`` is copied, installed with npm
and run. The two servers take turns, and each figure is the median of their rounds.

A move is one request over a loopback socket, timed until it is acknowledged and both players have their
patch. Half the tables play Enigma and half Minotaur, with the standard options, two simulated people and a
rematch at the end. CPU time and memory include any worker processes, though tables of people start none.

Usage: python benchmarks/server.py --peer DIR [--seconds N] [--json] [--crowd] [--long-games] [--start-up]
"""

import argparse
import asyncio
import json
import resource
import shutil
import statistics
import subprocess
import sys
from collections.abc import Coroutine, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

sys.path.append(str(Path(__file__).parents[1]))  # For tests.patches.

from load import measurements
from load.measurements import TABLES, Figures
from load.players import mazes

_LONGEST_RUN = 60  # The peer's own limit.
_TIMEOUT_SECONDS = 600
_ROUNDS = 3
_PEER_KEYS = {
    "tables": "matches",
    "moves": "moves",
    "moves_per_s": "movesPerS",
    "moves_per_cpu_s": "movesPerCpuS",
    "p50_ms": "p50",
    "p99_ms": "p99",
}


def install(source: Path, folder: Path) -> None:
    """Installs a copy of the peer in a new folder."""
    folder.mkdir()
    for file in filter(Path.is_file, source.iterdir()):
        shutil.copyfile(file, folder / file.name)
    output_of("npm install --ignore-scripts --no-audit --no-fund", folder)


def peer(folder: Path, seconds: int) -> Figures:
    """Measures the peer at full load, with its in-memory store."""
    found = json.loads(output_of(f"node bench.js mem {TABLES} {seconds}", folder).splitlines()[-1])
    return {ours: found[theirs] for ours, theirs in _PEER_KEYS.items()}


def output_of(command: str, folder: Path) -> str:
    ran = subprocess.run(
        command.split(), cwd=folder, capture_output=True, text=True, timeout=_TIMEOUT_SECONDS
    )
    if ran.returncode:
        raise SystemExit(f"The peer failed at `{command}`:\n{ran.stderr}")
    return ran.stdout


def run(measure: Coroutine[None, None, Figures]) -> Figures:
    return uvloop.run(asyncio.wait_for(measure, _TIMEOUT_SECONDS))


def results(options: argparse.Namespace, scratch: Path) -> Iterator[tuple[str, Figures]]:
    """Each measurement as it is made. With a peer, the last one compares the two."""
    lost: float = 0
    if options.crowd:
        yield "crowd", (crowd := run(measurements.crowd(scratch / "crowd.db", options.seconds)))
        lost += crowd["lost"]
    if options.long_games:
        yield "long games", run(measurements.long_games(scratch / "long.db"))
    if options.start_up:
        yield "start-up", run(measurements.start_up(scratch / "start.db"))
    if options.peer:
        install(options.peer, scratch / "peer")
        ratios = []
        for number in range(_ROUNDS):  # They take turns, since a machine's speed drifts.
            yield "boardgame.io", (theirs := peer(scratch / "peer", options.seconds))
            yield "clew", (ours := run(measurements.throughput(scratch / f"{number}.db", options.seconds)))
            ratios.append(ours["moves_per_cpu_s"] / theirs["moves_per_cpu_s"])
            lost += ours["lost"]
        yield "clew against boardgame.io", {"ratio": round(statistics.median(ratios), 2), "lost": lost}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peer", type=Path, metavar="DIR", help="the folder with boardgame.io's bench.js")
    parser.add_argument("--seconds", type=int, default=10, metavar="N", help="how long each load is measured")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each measurement")
    parser.add_argument("--crowd", action="store_true", help="also 1,000 tables at a move every two seconds")
    parser.add_argument("--long-games", action="store_true", help="also a move at turn 500 against turn 5")
    parser.add_argument("--start-up", action="store_true", help="also start-up with ten times the games")
    options = parser.parse_args()
    if not (options.peer or options.crowd or options.long_games or options.start_up):
        parser.error("Name a --peer, or something else to measure.")
    if not 1 <= options.seconds <= _LONGEST_RUN:
        parser.error(f"--seconds is 1 to {_LONGEST_RUN}.")
    if options.peer and not (options.peer / "bench.js").is_file():
        parser.error(f"There is no bench.js in {options.peer}.")
    if options.peer and not shutil.which("npm"):
        parser.error("The peer needs Node.js, with npm.")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # A crowd has 2,000 sockets.
    mazes()
    with TemporaryDirectory(prefix="clew-benchmark-") as scratch:
        for name, figures in results(options, Path(scratch)):
            in_words = ", ".join(f"{key} {value:g}" for key, value in figures.items())
            print(json.dumps({"of": name, **figures}) if options.json else f"{name}: {in_words}", flush=True)


if __name__ == "__main__":
    main()
