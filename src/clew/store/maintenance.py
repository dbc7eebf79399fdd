"""Backing up, pruning and searching a database, which may be in use meanwhile."""

import re
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Engine, delete, func, select
from sqlalchemy.exc import SQLAlchemyError

from clew.store.database import StoreError, cause_of, database_url, flush_fully, store_error
from clew.store.permissions import create_private
from clew.store.schema import documents, entries, logs, members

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


class Spared(NamedTuple):
    """Pruning keeps a log if one of its members is this prefix and the key of a document of this owner."""

    prefix: str
    owner: str


def prune(engine: Engine, days: int, spared: Spared, stop: threading.Event) -> int:
    """Deletes the logs that nobody has written to for that many days, and says how many.

    Setting `stop` ends it early.
    """
    idle, pruned = logs.c.touched < int(time.time()) - days * 86_400, 0
    listings = select(spared.prefix + documents.c.key).where(documents.c.owner == spared.owner)
    kept = select(members.c.log).where(members.c.member.in_(listings))
    try:
        with engine.begin() as connection:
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


def search_logs(engine: Engine, marker: bytes, pattern: re.Pattern[bytes]) -> set[bytes]:
    """All that matches a pattern in the entries that hold a marker. It reads every entry, so is slow."""
    body, sqlite = entries.c.body, engine.dialect.name == "sqlite"
    marked = (func.instr if sqlite else func.pg_catalog.position)(body, marker) > 0
    try:
        with engine.begin() as connection:
            bodies = connection.scalars(select(body).where(marked), execution_options={"yield_per": 1_000})
            return {found for each in bodies for found in pattern.findall(each)}
    except SQLAlchemyError as error:
        raise store_error(error) from error


def existing_file(path_or_url: str | None) -> Path | None:
    """The file of an SQLite database, or None for PostgreSQL. Raises `StoreError` if there is no file."""
    url = database_url(path_or_url)
    path = Path(url.database or "") if url.drivername == "sqlite" else None
    if path and not path.is_file():
        raise StoreError("database.missing", path=str(path))
    return path
