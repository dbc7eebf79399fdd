"""``clew db backup`` and ``prune``."""

from pathlib import Path
from typing import Annotated

import typer

from clew.cli.common import Database, say, wrong_call

app = typer.Typer(
    help="Look after the database of tables. The server may keep running.", no_args_is_help=True
)


@app.command()
def backup(
    copy: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")], db: Database = None
) -> None:
    """Copy an SQLite database. To restore the copy, serve it with --db."""
    from clew.store.upkeep import back_up

    with wrong_call():
        back_up(db, copy)
    say(f"Backed up to {copy}.")


@app.command()
def prune(
    days: Annotated[
        int, typer.Option(min=1, max=100_000, help="Keep tables that were played this recently.")
    ],
    db: Database = None,
) -> None:
    """Delete idle tables, finished or not, with their records."""
    from clew.store import upkeep

    with wrong_call():
        say(f"Tables deleted: {upkeep.prune(db, days)}.")
