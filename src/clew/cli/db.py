"""``clew db backup``, ``copy`` and ``prune``."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from clew.cli.shared.options import Database, number_option
from clew.cli.shared.output import echo, exit_on_error

app = typer.Typer(help="Back up, move and prune a server's database.", no_args_is_help=True)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write. It must not exist yet.")],
    db: Database = None,
) -> None:
    """Copy an SQLite database to a new file.

    It is safe while serving. To restore the copy, stop the server and serve it with --db. For PostgreSQL, use
    pg_dump.

    \b
    Example:
      clew db backup monday.db
    """
    from clew.store.maintenance import back_up

    with exit_on_error():
        back_up(db, file)
    echo(f"Backed up to {file}.")


@app.command()
def copy(
    databases: Annotated[
        list[str],
        typer.Argument(
            metavar="[FROM] TO", help="Paths or URLs. TO must be new or empty. By default, FROM is --db."
        ),
    ],
    db: Database = None,
) -> None:
    """Copy everything to another database.

    Use it to move from SQLite to PostgreSQL, or back. Stop the server first.

    \b
    Example:
      clew db copy postgresql://localhost/clew
    """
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
        int, number_option("Delete tables that have had no move for this many days.", 1, 100_000)
    ],
    db: Database = None,
) -> None:
    """Delete idle tables, and packs that nobody keeps.

    A table goes with its records, finished or not. Results, kept packs and mazes, and challenge scores stay.
    It is safe while serving.

    \b
    Example:
      clew db prune --days 90
    """
    import asyncio

    from clew.club.tables import pruning
    from clew.store import Store, maintenance

    with exit_on_error():
        maintenance.existing_file(db)
        with closing(Store(db)) as store:
            echo(f"Tables deleted: {asyncio.run(pruning.prune(store, days))}.")
