"""``clew db backup`` and ``prune``."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from clew.cli.shared.options import Database
from clew.cli.shared.output import echo, exit_on_error

app = typer.Typer(
    help="Look after the database of tables. The server may keep running.", no_args_is_help=True
)


@app.command()
def backup(
    copy: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")], db: Database = None
) -> None:
    """Copy an SQLite database. To restore the copy, serve it with --db."""
    from clew.store.maintenance import back_up

    with exit_on_error():
        back_up(db, copy)
    echo(f"Backed up to {copy}.")


@app.command()
def prune(
    days: Annotated[
        int, typer.Option(min=1, max=100_000, help="Keep tables that were played this recently.")
    ],
    db: Database = None,
) -> None:
    """Delete idle tables, finished or not, with their records. Results and challenge scores stay."""
    import asyncio

    from clew.club.challenges import LISTED_PREFIX
    from clew.club.results import fill_in_old_results
    from clew.store import Store, maintenance

    with exit_on_error():
        maintenance.existing_file(db)
        with closing(Store(db)) as store:
            asyncio.run(fill_in_old_results(store))
        echo(f"Tables deleted: {maintenance.prune(db, days, spared=LISTED_PREFIX)}.")
