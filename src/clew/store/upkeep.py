"""What an operator does to a database, also while it is served: back it up, and prune it."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import delete, select
from sqlalchemy.exc import SQLAlchemyError

from clew.store.database import StoreError, cause_of, database_url, open_database
from clew.store.schema import logs

_LOGS_PRUNED_AT_ONCE = 100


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
        with suppress(OSError):
            copy.unlink()  # Half a copy must not pass for a backup.
        raise StoreError(f"The backup failed: {error}.") from None


def prune(path_or_url: str | None, days: int) -> int:
    """Deletes the logs that nobody has written to for that many days, and says how many."""
    _existing_file(path_or_url)
    engine = open_database(path_or_url)
    idle, pruned = logs.c.touched < int(time.time()) - days * 86_400, 0
    try:
        with engine.begin() as connection:
            names = connection.scalars(select(logs.c.log).where(idle)).all()
        # A few at a time, with pauses as long, so that a server's own writes get their turn.
        for first in range(0, len(names), _LOGS_PRUNED_AT_ONCE):
            began, some = time.monotonic(), names[first : first + _LOGS_PRUNED_AT_ONCE]
            with engine.begin() as connection:
                pruned += connection.execute(delete(logs).where(logs.c.log.in_(some), idle)).rowcount
            time.sleep(time.monotonic() - began)
    except SQLAlchemyError as error:
        raise StoreError(f"Pruning stopped after {pruned} tables: {cause_of(error)}.") from None
    finally:
        engine.dispose()
    return pruned


def _existing_file(path_or_url: str | None) -> Path | None:
    url = database_url(path_or_url)
    path = Path(url.database or "") if url.drivername == "sqlite" else None
    if path and not path.is_file():
        raise StoreError(f"There is no database at {path}.")
    return path
