"""``clew boards show``, ``new`` and ``check``: draws, generates and checks sets of Enigma boards."""

from pathlib import Path
from random import Random
from typing import Annotated

import msgspec
import typer

from clew.cli.shared.boards import print_as_json, print_boards
from clew.cli.shared.files import Report, report_on_files
from clew.cli.shared.options import AsJson, Rows, Seed, file_argument, number_option, seed_or_random
from clew.cli.shared.output import exit_on_error
from clew.enigma.boards.board import STANDARD_ROWS, BoardSet, check_boards
from clew.enigma.boards.sets import LARGEST_SET, problems, read_laid_out_set, read_set, shipped_set

app = typer.Typer(help="Draw, make and check sets of boards for Enigma.", no_args_is_help=True)


@app.command()
def show(
    file: Annotated[Path | None, file_argument("A board file. By default, Clew's own set.")] = None,
    rows: Rows = None,
    as_json: AsJson = False,
) -> None:
    """Draw a set of boards.

    With --json, print it as a board file, which you can edit.

    \b
    Example:
      clew boards show --rows 9 --json > mine.json
    """

    def make_report(data: bytes) -> Report:
        board_set = read_laid_out_set(data)
        if not as_json:
            print_boards(board_set)
        return Report(
            msgspec.to_builtins(board_set), f"{len(board_set.boards)} boards of {board_set.rows} rows"
        )

    if file and rows is not None:
        raise typer.BadParameter("A board file has its own rows. Give --rows or a file, not both.")
    if file:
        report_on_files([file], LARGEST_SET, make_report, as_json)
    else:
        with exit_on_error(as_json):
            (print_as_json if as_json else print_boards)(shipped_set(STANDARD_ROWS if rows is None else rows))


@app.command()
def new(
    rows: Annotated[int, number_option("The rows of each board, from 7 to 19.")] = STANDARD_ROWS,
    seed: Seed = None,
    effort: Annotated[int, number_option("Work this many times longer, for a fairer set.", 1, 1000)] = 1,
    as_json: AsJson = False,
) -> None:
    """Make a new set of six boards.

    With --json, print it as a board file. To play on it, give that file to the --boards of clew play, print
    or simulate.

    \b
    Example:
      clew boards new --seed 7 --json > mine.json
    """
    from rich.console import Console
    from rich.progress import Progress

    from clew.enigma.boards.generator import new_boards

    with exit_on_error(as_json):
        check_boards((), rows)
    seed = seed_or_random(seed)
    with Progress(console=Console(stderr=True)) as bar:
        task = bar.add_task(f"Making boards from seed {seed}", total=1)
        board_set = new_boards(Random(seed), rows, effort, lambda share: bar.update(task, completed=share))
    if as_json:
        print_as_json(board_set)
    else:
        print_boards(board_set)
        print(f"Seed {seed}: {_check_report(board_set).text}")


@app.command()
def check(
    files: Annotated[list[Path], file_argument("Board files.")],
    as_json: AsJson = False,
) -> None:
    """Say whether a set is playable, and how fair it is.

    A playable set has six different boards, and any three of them can be won. In a fair one, no starting
    board is much quicker than another, and no game much longer.

    \b
    Example:
      clew boards check mine.json
    """
    report_on_files(files, LARGEST_SET, lambda data: _check_report(read_set(data)), as_json)


def _check_report(board_set: BoardSet) -> Report:
    """Reports a set's problems, or its fairness if it has none."""
    from clew.enigma.boards.fairness import measure

    found = list(problems(board_set))
    worded = [{"code": problem.code, "message": problem.message} for problem in found]
    data = {"playable": not found, "rows": board_set.rows, "problems": worded}
    if found:
        lines = ["not playable", *(f"{problem.code}: {problem.message}" for problem in found)]
        unknown = dict.fromkeys(("start_gap", "length_ratio", "shortest", "longest"))
        return Report(data | unknown, "\n  ".join(lines), ok=False)
    fairness = measure(board_set)
    gap, ratio = fairness.start_gap, fairness.length_ratio
    shortest, longest = float(fairness.lengths.min()), float(fairness.lengths.max())
    measures = {"start_gap": gap, "length_ratio": ratio, "shortest": shortest, "longest": longest}
    lines = [
        f"playable, {board_set.rows} rows",
        f"Start gap: {gap:.2f} turns between the best start and the worst.",
        f"Length ratio: {ratio:.2f}. Three boards take from {shortest:.1f} to {longest:.1f} turns.",
    ]
    return Report(data | {key: round(value, 4) for key, value in measures.items()}, "\n  ".join(lines))
