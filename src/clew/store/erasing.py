"""Deleting logs and results so that as little as possible of them is left in the database's files."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, func, select

from clew.store.notifications import CHANNEL
from clew.store.schema import logs, results

#: No write gets through while a checkpoint waits for readers, so it soon gives up.
_MS_FOR_A_CHECKPOINT = 1_000


def erase(connection: Connection, names: Collection[str], result_prefixes: Collection[str]) -> None:
    """Deletes logs with their entries, members and drafts, and results with their members.

    The logs go first. That waits for any entry being committed, so a result written with it is deleted too.
    """
    for name in sorted(names):  # In one order, two servers never deadlock.
        connection.execute(delete(logs).where(logs.c.log == name))
        if connection.dialect.name == "postgresql":
            connection.execute(select(func.pg_notify(CHANNEL, f"{name}:0")))
    for prefix in sorted(result_prefixes):
        connection.execute(delete(results).where(results.c.result.startswith(prefix, autoescape=True)))


def empty_write_ahead_log(connection: Connection) -> None:
    """Empties SQLite's ``-wal`` file of its old pages, unless a long read such as a backup needs them."""
    if connection.dialect.name != "sqlite":
        return
    usual = connection.exec_driver_sql("PRAGMA busy_timeout").scalar_one()
    connection.exec_driver_sql(f"PRAGMA busy_timeout={_MS_FOR_A_CHECKPOINT}")
    try:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout={usual}")
