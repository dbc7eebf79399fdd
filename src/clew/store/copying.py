"""Copying one database into an empty one, of either kind."""

from contextlib import ExitStack

from sqlalchemy import Connection, delete, insert, literal, select
from sqlalchemy.exc import SQLAlchemyError

from clew.store.database import StoreError, cause_of, database_url, open_database
from clew.store.maintenance import existing_file
from clew.store.schema import logs, metadata, servers, uptime

_ROWS_AT_ONCE = 200  # A row may be a whole pack.


def copy_database(source: str | None, target: str) -> int:
    """Copies all that the source held at one instant, or nothing. It says how many logs there were."""
    existing_file(source)
    if database_url(source) == database_url(target):
        raise StoreError("database.copy-to-itself")
    with ExitStack() as stack:
        engines = [open_database(source)]
        stack.callback(engines[0].dispose)
        engines.append(open_database(target))
        stack.callback(engines[1].dispose)
        try:
            with engines[0].begin() as reading, engines[1].begin() as writing:
                _begin_snapshot(reading)
                _begin_snapshot(writing)
                return _copy(reading, writing)
        except SQLAlchemyError as error:
            raise StoreError("database.copy-failed", cause=cause_of(error)) from None


def _begin_snapshot(connection: Connection) -> None:
    """Makes a transaction see one state of its database, for however long it takes."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")


def _copy(reading: Connection, writing: Connection) -> int:
    tables = [table for table in metadata.sorted_tables if table is not servers]
    for table in tables:
        if table is not uptime and writing.scalar(select(literal(1)).select_from(table).limit(1)):
            raise StoreError("database.copy-not-empty")
    writing.execute(delete(uptime))  # Due times are in the source's uptime.
    copied = 0
    for table in tables:
        rows = reading.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE})
        for some in rows.mappings().partitions(_ROWS_AT_ONCE):
            writing.execute(insert(table), [dict(row) for row in some])
            copied += len(some) if table is logs else 0
    return copied
