"""``clew riddles check``."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from clew.cli.common import AsJson, Column, Report, report_on_named, say
from clew.cli.packs import read_columns

if TYPE_CHECKING:
    from clew.riddles.packs import Reading

app = typer.Typer(help="Check packs of riddles for Enigma.", no_args_is_help=True)

Packs = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[FILE...]", help="Packs. By default, the built-in one.", readable=False),
]

_SHOWN_CARDS = 3
_SHOWN_SKIPS = 20


@app.command()
def check(
    files: Packs = None, question_column: Column = None, answer_column: Column = None, as_json: AsJson = False
) -> None:
    """Read a pack, and say what was skipped and why."""
    from clew.riddles import builtin_pack
    from clew.riddles.packs import LARGEST_PACK, Reading

    def examine(data: bytes, name: str) -> Report:
        return _report(read_columns(data, name, question_column, answer_column))

    if files:
        report_on_named(files, LARGEST_PACK, examine, as_json)
    elif question_column or answer_column:
        raise typer.BadParameter("Columns can be chosen only in a FILE.")
    else:
        report = _report(Reading(builtin_pack()))
        say(json.dumps(report.data) if as_json else f"The built-in pack: {report.text}")


def _report(reading: "Reading") -> Report:
    cards, skipped = reading.cards, reading.skipped
    lines = [
        f"{len(cards):,} riddle{'s' * (len(cards) != 1)}, {len(skipped):,} skipped",
        *(f"{card.question} → {card.answer}" for card in cards[:_SHOWN_CARDS]),
        *(f"Skipped line {skip.line}: {skip.reason}." for skip in skipped[:_SHOWN_SKIPS]),
        *(["--json lists the rest."] if len(skipped) > _SHOWN_SKIPS else []),
        *reading.notes,
    ]
    data = msgspec.to_builtins({"riddles": cards, "skipped": skipped, "notes": reading.notes})
    return Report(data, "\n  ".join(lines))
