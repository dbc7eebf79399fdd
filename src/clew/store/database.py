"""Opening SQLite or PostgreSQL, and bringing its schema up to date."""

import os
import re
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from clew.errors import ClewError
from clew.store.permissions import create_private, make_private

#: A connection to a server that has vanished fails within seconds, instead of hanging.
POSTGRES_TIMEOUTS = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
#: PostgreSQL ends a transaction that is idle this long, so a server that is cut off lets go of its locks.
_SECONDS_OF_AN_IDLE_TRANSACTION = 4
_MIGRATION_LOCK = int.from_bytes(b"clew")
_SECONDS_FOR_A_LOCK = 10
#: The rest of such a password would be taken for the host, which errors show.
_AT_SIGN_IN_PASSWORD = re.compile(r"[^/]*://[^:/]*:[^@]*@(?:[^?]*|[^=]*)@")


class StoreError(ClewError):
    """The database cannot be reached or written. A write that fails so may still have been committed."""


def cause_of(error: BaseException | None) -> str:
    """The database's own words, without the statement and its values."""
    return str(error.orig if isinstance(error, DBAPIError) else error).strip().partition("\n")[0].rstrip(".")


def store_error(error: Exception) -> StoreError:
    """The error that players are shown for a database failure. It never says where the database is."""
    origin = error.orig if isinstance(error, DBAPIError) else None
    answered = isinstance(origin, sqlite3.Error) or getattr(origin, "sqlstate", None)
    return StoreError("database.failed", cause=cause_of(error)) if answered else StoreError("database.silent")


def default_path() -> Path:
    """The database file that is used when ``--db`` is not given."""
    return platformdirs.user_data_path("clew", appauthor=False) / "clew.db"


def database_url(path_or_url: str | None) -> URL:
    """The SQLAlchemy URL for the path or URL that ``--db`` gives."""
    text = path_or_url or str(default_path())
    try:
        url = make_url(text) if "://" in text else URL.create("sqlite", database=text)
    except (ArgumentError, ValueError):
        raise StoreError("database.not-a-path") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        if _AT_SIGN_IN_PASSWORD.match(text):
            raise StoreError("database.at-sign")
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError("database.unsupported")
    return url.set(database=str(Path(url.database).expanduser()))


def open_database(path_or_url: str | None) -> Engine:
    """The database at a path or URL, created and migrated as needed."""
    url = database_url(path_or_url)
    engine = _sqlite(url) if url.drivername == "sqlite" else _postgres(url)
    try:
        with engine.begin() as connection:
            _migrate(connection)
    except (SQLAlchemyError, sqlite3.Error, CommandError) as error:
        engine.dispose()
        if isinstance(error, CommandError):
            raise StoreError("database.newer", database=url.database) from None
        raise StoreError("database.cannot-open", database=url.database, cause=cause_of(error)) from None
    if url.drivername == "sqlite":
        _make_files_private(Path(url.database or ""))  # Only now is the file known to be Clew's.
    return engine


def flush_fully(connection: sqlite3.Connection) -> None:
    """Makes an SQLite connection's commits outlast a power cut."""
    connection.execute("PRAGMA fullfsync=ON")  # On macOS, a plain fsync stops at the drive's cache.
    connection.execute("PRAGMA synchronous=FULL")


def _sqlite(url: URL) -> Engine:
    file = Path(url.database or "")
    file.parent.mkdir(0o700, parents=True, exist_ok=True)
    with suppress(OSError):  # It exists already, or SQLite will say why it cannot.
        create_private(Path(os.path.realpath(file)))
    engine = create_engine(url, connect_args={"timeout": _SECONDS_FOR_A_LOCK})
    event.listen(engine, "connect", _make_durable)
    return engine


def _make_files_private(database: Path) -> None:
    """Leaves a user's own folder alone. Files that SQLite adds later get the database's permissions."""
    for suffix in "", "-wal", "-shm":
        make_private(Path(f"{database.resolve()}{suffix}"))
    if database.parent == default_path().parent:
        make_private(database.parent)


def _postgres(url: URL) -> Engine:
    try:
        engine = create_engine(url, connect_args=POSTGRES_TIMEOUTS)
    except ImportError:
        raise StoreError("database.no-driver") from None
    event.listen(engine, "connect", _limit_idle_transactions)
    return engine


def _limit_idle_transactions(connection: Any, _: object) -> None:
    connection.execute(f"SET idle_in_transaction_session_timeout = '{_SECONDS_OF_AN_IDLE_TRANSACTION}s'")
    connection.commit()


def _make_durable(connection: Any, _: object) -> None:
    give_up = time.monotonic() + _SECONDS_FOR_A_LOCK
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:  # On a new file, this one statement does not wait its turn.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.02)
    flush_fully(connection)
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")  # What is deleted is overwritten, and not only unlinked.


def _migrate(connection: Connection) -> None:
    # Of two servers that start together, one waits here.
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config()
    config.set_main_option("script_location", "clew.store:migrations")
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
