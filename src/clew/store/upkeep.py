"""What an operator does to a database, also while it is served: back it up, and prune it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import delete
from sqlalchemy.exc import SQLAlchemyError

from clew.store.database import StoreError, cause_of, database_url, open_database
from clew.store.schema import logs


def back_up(path_or_url: str | None, copy: Path) -> None:
    """Writes a consistent copy of an SQLite database to a new file."""
    source = _existing_file(path_or_url)
    if source is None:
        raise StoreError("Back PostgreSQL up with its own pg_dump.")
    if copy.exists():
        raise StoreError(f"{copy} exists already. Name a new file.")
    try:
        with closing(sqlite3.connect(source)) as database:
            database.execute("VACUUM INTO ?", [str(copy)])
    except sqlite3.Error as error:
        raise StoreError(f"The backup failed: {error}.") from None


def prune(path_or_url: str | None, days: int) -> int:
    """Deletes the logs that nobody has written to for that many days, and says how many."""
    _existing_file(path_or_url)
    engine = open_database(path_or_url)
    try:
        with engine.begin() as connection:
            return connection.execute(
                delete(logs).where(logs.c.touched < int(time.time()) - days * 86_400)
            ).rowcount
    except SQLAlchemyError as error:
        raise StoreError(f"Nothing was pruned: {cause_of(error)}.") from None
    finally:
        engine.dispose()


def _existing_file(path_or_url: str | None) -> Path | None:
    url = database_url(path_or_url)
    path = Path(url.database or "") if url.drivername == "sqlite" else None
    if path and not path.is_file():
        raise StoreError(f"There is no database at {path}.")
    return path
