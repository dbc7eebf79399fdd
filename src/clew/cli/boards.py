"""``clew boards show``, ``new`` and ``check``: draws, generates and checks sets of Enigma boards."""

from pathlib import Path
from random import Random
from typing import Annotated

import msgspec
import typer

from clew.cli.shared.boards import print_as_json, print_boards
from clew.cli.shared.files import Report, report_on_files
from clew.cli.shared.options import AsJson, Seed, seed_or_random
from clew.cli.shared.output import exit_on_error
from clew.enigma.boards.board import STANDARD_ROWS, BoardSet, check_boards
from clew.enigma.boards.sets import LARGEST_SET, problems, read_laid_out_set, read_set, shipped_set

app = typer.Typer(help="Draw, make and check sets of boards for Enigma.", no_args_is_help=True)


@app.command()
def show(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A board file.", readable=False)
    ] = None,
    rows: Annotated[
        int | None, typer.Option(help=f"Which of Clew's sets, from 7 to 19 rows. By default {STANDARD_ROWS}.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Draw a set, by default the standard one. With --json, print it as a board file."""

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
    rows: Annotated[int, typer.Option(help="The rows of each board, from 7 to 19.")] = STANDARD_ROWS,
    seed: Seed = None,
    effort: Annotated[
        int, typer.Option(min=1, max=1000, help="Work this many times longer, for a fairer set.")
    ] = 1,
    as_json: AsJson = False,
) -> None:
    """Make a new set. With --json, print it as a board file."""
    from rich.console import Console
    from rich.progress import Progress

    from clew.enigma.boards.generator import new_boards

    with exit_on_error(as_json):
        check_boards((), rows)
    seed = seed_or_random(seed)
    with Progress(console=Console(stderr=True)) as bar:
        task = bar.add_task(f"Cutting boards from seed {seed}", total=1)
        board_set = new_boards(Random(seed), rows, effort, lambda share: bar.update(task, completed=share))
    if as_json:
        print_as_json(board_set)
    else:
        print_boards(board_set)
        print(f"Seed {seed}: {_check_report(board_set).text}")


@app.command()
def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Board files.", readable=False)],
    as_json: AsJson = False,
) -> None:
    """Say whether a set suits every table, and how fair it is."""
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
