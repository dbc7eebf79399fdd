"""``clew db backup``, ``copy`` and ``prune``."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from clew.cli.shared.options import Database
from clew.cli.shared.output import echo, exit_on_error

app = typer.Typer(help="Look after the database of tables.", no_args_is_help=True)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")], db: Database = None
) -> None:
    """Copy an SQLite database. To restore the copy, serve it with --db."""
    from clew.store.maintenance import back_up

    with exit_on_error():
        back_up(db, file)
    echo(f"Backed up to {file}.")


@app.command()
def copy(
    databases: Annotated[
        list[str],
        typer.Argument(metavar="[FROM] TO", help="Paths or URLs. FROM is --db by default, and TO is empty."),
    ],
    db: Database = None,
) -> None:
    """Copy everything to another database, as from SQLite to PostgreSQL. Stop the server first."""
    from clew.store.copying import copy_database

    if len(databases) > 2:
        raise typer.BadParameter("Name at most two databases.")
    source, target = (db, *databases)[-2:]
    with exit_on_error():
        assert target is not None
        echo(f"Tables copied: {copy_database(source, target)}.")


@app.command()
def prune(
    days: Annotated[
        int, typer.Option(min=1, max=100_000, help="Keep tables that were played this recently.")
    ],
    db: Database = None,
) -> None:
    """Delete idle tables, finished or not, with their records. Results and challenge scores stay."""
    import asyncio

    from clew.club.tables import pruning
    from clew.store import Store, maintenance

    with exit_on_error():
        maintenance.existing_file(db)
        with closing(Store(db)) as store:
            echo(f"Tables deleted: {asyncio.run(pruning.prune(store, days))}.")
