"""``clew odds``: each player's chance of winning from the end of an Enigma record."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from clew.cli.shared.files import Report, report_on_files
from clew.cli.shared.options import AsJson, Records
from clew.cli.shared.output import exit_on_error
from clew.errors import IllegalError

if TYPE_CHECKING:
    from clew.enigma.analysis.solver import Skill


def odds(
    records: Records,
    solve: Annotated[
        float, typer.Option(metavar="P", help="The chance of knowing a riddle, from 0 to 1.")
    ] = 0.6,
    with_clue: Annotated[
        float,
        typer.Option(metavar="Q", help="The chance of getting any other riddle from its clue, from 0 to 1."),
    ] = 0,
    as_json: AsJson = False,
) -> None:
    """Work out who is likely to win a game of Enigma.

    It gives each player's exact chance from where a record ends, with best play by both. The game must be a
    classic one for two.

    \b
    Example:
      clew odds clew-enigma.json --solve 0.8
    """
    from clew.enigma.analysis.solver import Skill
    from clew.terminal.save import LARGEST_SAVE

    with exit_on_error(as_json):
        skill = Skill(solve, with_clue).checked()
    report_on_files(records, LARGEST_SAVE, partial(_odds_report, skill), as_json)


def _odds_report(skill: "Skill", data: bytes) -> Report:
    from clew.cli.shared.records import read_game
    from clew.enigma.analysis.forecast import forecast_for
    from clew.enigma.classic.rules import Position

    record = read_game(data)
    position = record.replay()
    if not isinstance(position, Position):
        kind = "party" if record.is_party else "game"
        raise IllegalError(f"Odds are for two-player Enigma, and this is a {kind} of {record.game.title()}.")
    if (players := position.began.players) != 2:
        raise IllegalError(f"Odds are for two-player Enigma, and this game has {players} players.")
    chances = forecast_for(position, skill).by_seat(position)
    lines = [
        f"with best play, knowing {skill.solve * 100:g}% of riddles "
        f"and getting {skill.with_clue * 100:g}% of the rest from the clue",
        *(f"Seat {seat} wins {chance:.1%}" for seat, chance in enumerate(chances)),
    ]
    return Report({"win_chance": [round(chance, 4) for chance in chances]}, "\n  ".join(lines))
