"""``clew puzzle new``: makes an Enigma puzzle for one player."""

from typing import Annotated

import typer

from clew.cli.shared.boards import print_as_json, print_boards
from clew.cli.shared.options import AsJson, Seed, seed_or_random
from clew.cli.shared.output import echo, exit_on_error
from clew.enigma.boards.board import doors
from clew.enigma.puzzles.levels import DEFAULT_LEVEL, LEVELS

app = typer.Typer(help="Make Enigma puzzles for one player.", no_args_is_help=True)

Level = Annotated[int, typer.Option(help=f"From 1, a single swap, to {len(LEVELS)}, some ten minutes.")]


@app.command()
def new(
    seed: Seed = None,
    level: Level = DEFAULT_LEVEL,
    solution: Annotated[bool, typer.Option("--solution", help="Show a way out in par, too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Make a puzzle. With --json, print it as a board file with its par."""
    from clew.enigma.puzzles.generator import new_puzzle
    from clew.enigma.puzzles.puzzle import best_way

    if solution and as_json:
        raise typer.BadParameter("A puzzle's file holds no solution. Give --solution or --json, not both.")
    seed = seed_or_random(seed)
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
