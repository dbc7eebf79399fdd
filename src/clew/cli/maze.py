"""``clew maze new``, ``check`` and ``rate``: generates, checks and rates Minotaur mazes."""

from pathlib import Path
from random import Random
from typing import Annotated

import typer

from clew.cli.shared.files import Report, report_on_files
from clew.cli.shared.options import (
    MINOTAUR_BOTS,
    AsJson,
    Height,
    Seed,
    Width,
    file_argument,
    number_option,
    seed_or_random,
)
from clew.cli.shared.output import exit_on_error
from clew.cli.shared.rating_progress import RatingProgress
from clew.game import Level

app = typer.Typer(help="Make, check and rate mazes for Minotaur.", no_args_is_help=True)

DrawingFiles = Annotated[list[Path], file_argument("Mazes, drawn as text.")]

_USUAL_RUNS = 1_000


@app.command()
def new(
    size: Annotated[int, number_option("The squares along each side, from 5 to 32.")] = 9,
    width: Width = None,
    height: Height = None,
    level: Annotated[Level | None, typer.Option(help="How long and dangerous the maze is.")] = None,
    seed: Seed = None,
    glint: Annotated[
        bool,
        typer.Option(
            "--glint",
            help="Add a line that asks for the glint, by which squares show how far the treasure is.",
        ),
    ] = False,
) -> None:
    """Make a legal maze, and print it as text.

    S is the start, F the finish, where the treasure is, and M a minotaur. You can edit the drawing, and give
    it to the --maze of clew play or print.

    \b
    Example:
      clew maze new --size 7 --level easy > maze.txt
    """
    from clew.minotaur.formats.maze_file import GLINT_LINE
    from clew.minotaur.formats.write_text import write_drawing
    from clew.minotaur.mazes.generator import new_maze

    width, height = (size if side is None else side for side in (width, height))
    with exit_on_error():
        print(write_drawing(new_maze(Random(seed_or_random(seed)), width, height, level)))
    if glint:
        print(GLINT_LINE)


@app.command()
def check(files: DrawingFiles, as_json: AsJson = False) -> None:
    """Say whether a maze is legal, and why not.

    It reads the drawings of clew maze new and of most other tools, with S for the start, F for the finish and
    M for a minotaur. Each problem names the rule that it breaks, from M1 to M6.

    \b
    Example:
      clew maze check maze.txt
    """
    from clew.minotaur.formats.read_text import LARGEST_DRAWING

    report_on_files(files, LARGEST_DRAWING, _check_report, as_json)


@app.command()
def rate(
    files: DrawingFiles,
    bot: Annotated[
        str, typer.Option(metavar="NAME", help=f"The bot that explores: {MINOTAUR_BOTS}.")
    ] = "explorer",
    runs: Annotated[
        int | None,
        number_option("How many times it explores. By default 1,000, if that takes under 5 minutes.", 1),
    ] = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Measure how long and dangerous a maze is.

    A bot explores it many times. You get the mean turns of the runs that finished, and the share that were
    knocked out. A run is cut off after 2,000 turns.

    \b
    Example:
      clew maze rate maze.txt --seed 1
    """
    from clew.minotaur.formats.read_text import LARGEST_DRAWING
    from clew.minotaur.game import Minotaur

    with exit_on_error(as_json):
        Minotaur().bot_maker(bot)
    chosen = seed_or_random(seed)
    report_on_files(files, LARGEST_DRAWING, lambda data: _rating_report(data, bot, runs, chosen), as_json)


def _check_report(data: bytes) -> Report:
    """Reads a drawing, and reports the maze's measurements and any rules that it breaks."""
    from clew.minotaur.formats.maze_file import read_maze_file
    from clew.minotaur.mazes.design_rules import problems

    maze, notes, glint = read_maze_file(data)
    plan, found = maze.plan, problems(maze)
    shortest = len(maze.shortest_route) - 1 if maze.shortest_route else None
    lines = [
        f"{'not legal' if found else 'legal'}, {plan.width} × {plan.height}, inner walls: {len(plan.walls)}",
        f"Start: {plan.start or 'none'}. Finish: {plan.finish or 'none'}. "
        f"Minotaurs: {', '.join(plan.minotaurs) or 'none'}. Fewest steps: {shortest or 'none'}.",
        *(["It asks for the glint."] if glint else []),
        *map(str, notes),
        *(f"{problem.code}: {problem.message}" for problem in found),
    ]
    return Report(
        {
            "width": plan.width,
            "height": plan.height,
            "walls": len(plan.walls),
            "start": plan.start,
            "finish": plan.finish,
            "minotaurs": plan.minotaurs,
            "shortest": shortest,
            "glint": glint,
            "legal": not found,
            "problems": [{"code": problem.code, "message": problem.message} for problem in found],
            "notes": list(map(str, notes)),
        },
        "\n  ".join(lines),
        ok=not found,
    )


def _rating_report(data: bytes, bot: str, chosen_runs: int | None, seed: int) -> Report:
    """Reads a drawing, has a bot run the maze many times, and reports how it did."""
    from clew.minotaur.bots import rating
    from clew.minotaur.formats.maze_file import read_maze_file
    from clew.minotaur.game import Minotaur
    from clew.minotaur.house_rules import HouseRules

    maze, notes, glint = read_maze_file(data)
    runs = chosen_runs or _USUAL_RUNS
    progress = RatingProgress(runs, may_refuse=chosen_runs is None)
    found = rating.rate(maze, Minotaur().bot_maker(bot), runs, seed, HouseRules(glint=glint), progress.update)
    turns, guards = found.mean_turns, rating.guards(maze)
    lines = [
        f"{bot} was knocked out in {found.knocked_out:.1%} of {runs:,} runs{' with the glint' * glint}.",
        "No run finished." if turns is None else f"A finished run took {turns:.1f} turns on average.",
        *([f"Runs cut off after {rating.TURN_CAP:,} turns: {found.capped:,}."] if found.capped else []),
        *([f"Minotaurs that cannot be walked round: {', '.join(guards)}."] if guards else []),
        *map(str, notes),
    ]
    return Report(
        {
            "mean_turns": turns and round(turns, 2),
            "knocked_out": round(found.knocked_out, 4),
            "runs": runs,
            "capped": found.capped,
            "guards": guards,
            "notes": list(map(str, notes)),
        },
        "\n  ".join(lines),
    )
