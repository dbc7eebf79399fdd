"""``clew puzzle new``: makes an Enigma puzzle for one player."""

from pathlib import Path
from typing import Annotated

import typer

from clew.cli.shared.boards import print_as_json, print_boards
from clew.cli.shared.language import Language
from clew.cli.shared.options import AsJson, Seed, file_option, number_option, seed_or_random
from clew.cli.shared.output import echo, exit_on_error
from clew.cli.shared.printing import Paper, printing
from clew.enigma.boards.board import doors
from clew.enigma.puzzles.levels import DEFAULT_LEVEL, LEVELS

app = typer.Typer(help="Make Enigma puzzles for one player.", no_args_is_help=True)

Level = Annotated[
    int, number_option(f"From 1, which takes one swap, to {len(LEVELS)}, which takes some ten minutes.")
]
Sheet = Annotated[
    Path | None,
    file_option("Write a PDF to print, with the solutions.", "--output", "-o", metavar="FILE.pdf"),
]


@app.command()
def new(
    seed: Seed = None,
    level: Level = DEFAULT_LEVEL,
    solution: Annotated[bool, typer.Option("--solution", help="Show a solution too.")] = False,
    as_json: AsJson = False,
    output: Sheet = None,
    count: Annotated[int, number_option("How many puzzles the PDF has, three to a page.", 1, 60)] = 1,
    paper: Paper = "a4",
    _lang: Language = None,
) -> None:
    """Make a puzzle, to solve on screen or on paper.

    Slide along your track, and swap boards on any square, to get from the bottom door to the top one. Par is
    the fewest swaps that do it. With --json, the puzzle is printed as a board file with its par.

    \b
    Examples:
      clew puzzle new --level 3 --solution
      clew puzzle new -o puzzles.pdf --count 6
    """
    if as_json and (solution or output):
        raise typer.BadParameter("--json prints only the puzzle's file. Leave out --solution and --output.")
    if count > 1 and not output:
        raise typer.BadParameter("Several puzzles are for printing. Name the PDF with --output.")
    seed = seed_or_random(seed)
    if output:
        _write_sheets(output, seed, level, count, paper)
    else:
        _show(seed, level, solution, as_json)


def _show(seed: int, level: int, solution: bool, as_json: bool) -> None:
    from clew.enigma.puzzles.generator import new_puzzle
    from clew.enigma.puzzles.puzzle import best_way

    with exit_on_error(as_json):
        puzzle = new_puzzle(seed, level)
    if as_json:
        print_as_json(puzzle)
        return
    bottom, top = doors(puzzle.rows)
    print_boards(puzzle)
    echo(f"Go from {bottom} of the first board to {top}. Slide along your track, and swap on any square.")
    echo(f"Seed {seed}, level {level}: par is {puzzle.par}.")
    for leg in best_way(puzzle) if solution else ():
        echo(f"  {puzzle.boards[leg.board].name}: {' '.join(leg.squares)}")


def _write_sheets(output: Path, seed: int, level: int, count: int, paper: Paper) -> None:
    from clew.paper import puzzle_sheets

    with printing(None):
        output.write_bytes(puzzle_sheets(seed, level, count, paper))
    echo(f"{output}: {count} puzzle{'s' * (count != 1)} of level {level}, with solutions. Seed {seed}.")
