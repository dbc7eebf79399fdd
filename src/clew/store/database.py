"""Opening the database and bringing its schema up to date."""

import sqlite3
from pathlib import Path
from typing import Any

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from clew.game import ClewError


class StoreError(ClewError):
    """The database cannot be reached or written. A write that fails so may still have been committed."""

    @classmethod
    def of(cls, error: SQLAlchemyError) -> "StoreError":
        """The database's own words, without the statement and its values."""
        cause = error.orig if isinstance(error, DBAPIError) else error
        return cls(f"The database is not answering: {str(cause).strip().splitlines()[0]}")


def default_path() -> Path:
    """Where tables are kept unless someone says otherwise."""
    return platformdirs.user_data_path("clew", appauthor=False) / "clew.db"


def open_database(path_or_url: str | None) -> Engine:
    """The database at a path or URL, created and migrated as needed."""
    url = _url(path_or_url or str(default_path()))
    engine = create_engine(url, connect_args={"timeout": 10})
    event.listen(engine, "connect", _make_durable)
    try:
        _migrate(engine)
    except (SQLAlchemyError, sqlite3.Error, CommandError) as error:
        engine.dispose()
        cause = (
            "it was made by a newer Clew"
            if isinstance(error, CommandError)
            else getattr(error, "orig", error)
        )
        raise StoreError(f"The database {url.database} cannot be opened: {cause}.") from None
    return engine


def _url(path_or_url: str) -> URL:
    try:
        url = make_url(path_or_url) if "://" in path_or_url else URL.create("sqlite", database=path_or_url)
    except (ArgumentError, ValueError):
        raise StoreError("That is neither a path nor a database URL.") from None
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError("Clew keeps its tables in an SQLite file. Give a path.")
    path = Path(url.database).expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    return url.set(database=str(path))


def _make_durable(connection: Any, _: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "clew.store:migrations")
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # Of two servers that start together, one waits here.
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
