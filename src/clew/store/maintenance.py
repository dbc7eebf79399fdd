"""Backing up and pruning a database, which may be in use meanwhile."""

import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Engine, delete, select
from sqlalchemy.exc import SQLAlchemyError

from clew.store.database import StoreError, cause_of, database_url, flush_fully
from clew.store.permissions import create_private
from clew.store.schema import logs, members

_LOGS_PRUNED_AT_ONCE = 100


def back_up(path_or_url: str | None, copy: Path) -> None:
    """Writes a consistent copy of an SQLite database to a new file, which only its owner can read."""
    source = existing_file(path_or_url)
    if source is None:
        raise StoreError("database.use-pg-dump")
    try:
        create_private(copy)
    except FileExistsError:
        raise StoreError("database.backup-exists", path=str(copy)) from None
    except OSError as error:
        raise StoreError("database.backup-failed", cause=error.strerror or str(error)) from None
    try:
        with closing(sqlite3.connect(source)) as database:
            flush_fully(database)
            database.execute("VACUUM INTO ?", [str(copy.absolute())])
    except BaseException as error:
        with suppress(OSError):
            copy.unlink()  # Half a copy must not pass for a backup, after Ctrl+C either.
        if isinstance(error, sqlite3.Error):
            raise StoreError("database.backup-failed", cause=str(error)) from None
        raise


def prune(engine: Engine, days: int, spared: str, stop: threading.Event) -> int:
    """Deletes the logs that nobody has written to for that many days, and says how many.

    A log stays if one of its members starts with `spared`. Setting `stop` ends it early.
    """
    idle, pruned = logs.c.touched < int(time.time()) - days * 86_400, 0
    try:
        with engine.begin() as connection:
            kept = select(members.c.log).where(members.c.member.startswith(spared, autoescape=True))
            names = connection.scalars(select(logs.c.log).where(idle, logs.c.log.not_in(kept))).all()
        # A few at a time, with pauses as long, so that a server's own writes get their turn.
        for first in range(0, len(names), _LOGS_PRUNED_AT_ONCE):
            began, some = time.monotonic(), names[first : first + _LOGS_PRUNED_AT_ONCE]
            with engine.begin() as connection:
                pruned += connection.execute(delete(logs).where(logs.c.log.in_(some), idle)).rowcount
            if stop.wait(time.monotonic() - began):
                break
    except SQLAlchemyError as error:
        raise StoreError("database.prune-failed", tables=pruned, cause=cause_of(error)) from None
    return pruned


def existing_file(path_or_url: str | None) -> Path | None:
    """The file of an SQLite database, or None for PostgreSQL. Raises `StoreError` if there is no file."""
    url = database_url(path_or_url)
    path = Path(url.database or "") if url.drivername == "sqlite" else None
    if path and not path.is_file():
        raise StoreError("database.missing", path=str(path))
    return path
