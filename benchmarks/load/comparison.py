"""The command line of a benchmark that compares loads in rounds, on one server."""

import argparse
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from load import parties, players
from load.server_process import ServerProcess


def run(
    results: Callable[[ServerProcess, int, int], Iterator[dict[str, str | float]]], about: str, seconds: int
) -> None:
    """Prints what `results` gives for a server, the seconds of each load, and the number of rounds."""
    parser = argparse.ArgumentParser(description=about.splitlines()[0])
    parser.add_argument("--seconds", type=int, default=seconds, metavar="N", help="how long each load lasts")
    parser.add_argument("--rounds", type=int, default=3, metavar="N", help="how often each is measured")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each measurement")
    options = parser.parse_args()
    if min(options.seconds, options.rounds) < 1:
        parser.error("--seconds and --rounds are at least 1.")
    parties.mazes()
    players.mazes()
    with (
        TemporaryDirectory(prefix="clew-benchmark-") as scratch,
        ServerProcess(Path(scratch, "db")) as server,
    ):
        for figures in results(server, options.seconds, options.rounds):
            in_words = ", ".join(f"{key} {value}" for key, value in figures.items() if key != "of")
            print(json.dumps(figures) if options.json else f"{figures['of']}: {in_words}", flush=True)
