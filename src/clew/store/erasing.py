"""Deleting logs and results so that as little as possible of them is left in the database's files."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, func, select

from clew.store.notifications import CHANNEL
from clew.store.schema import logs, results

#: No write gets through meanwhile. So scrubbing soon gives up waiting, and rebuilds only a small file.
_MS_TO_WAIT = 1_000
_LARGEST_REBUILT = 20_000_000
_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


def erase(connection: Connection, names: Collection[str], result_prefixes: Collection[str]) -> None:
    """Deletes logs with their entries, members, drafts and notes, and results with their members.

    The logs go first. That waits for any entry being committed, so a result written with it is deleted too.
    """
    for name in sorted(names):  # In one order, two servers never deadlock.
        connection.execute(delete(logs).where(logs.c.log == name))
        if connection.dialect.name == "postgresql":
            connection.execute(select(func.pg_notify(CHANNEL, f"{name}:0")))
    for prefix in sorted(result_prefixes):
        connection.execute(delete(results).where(results.c.result.startswith(prefix, autoescape=True)))


def scrub(connection: Connection) -> None:
    """Clears old copies of deleted rows out of SQLite's files, unless a backup is reading them.

    `secure_delete` has overwritten the rows, but misses copies that were left when rows moved between pages.
    """
    if connection.dialect.name != "sqlite":
        return
    usual = connection.exec_driver_sql("PRAGMA busy_timeout").scalar_one()
    connection.exec_driver_sql(f"PRAGMA busy_timeout={_MS_TO_WAIT}")
    try:
        if connection.exec_driver_sql(_SIZE).scalar_one() <= _LARGEST_REBUILT:
            connection.exec_driver_sql("VACUUM")
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout={usual}")
