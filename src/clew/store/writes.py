"""The statements that change the database. Each function runs inside its caller's transaction."""

import time
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import (
    ClauseElement,
    Connection,
    Table,
    bindparam,
    case,
    delete,
    func,
    insert,
    select,
    text,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from clew.store.notifications import CHANNEL
from clew.store.schema import (
    documents,
    drafts,
    logs,
    members,
    notes,
    result_members,
    results,
    servers,
    uptime,
)

#: Of a longer gap between two beats, only this many milliseconds count as time in which a server ran.
LONGEST_BEAT = 3_000
_SERVER_GONE_AFTER = 6_000
_SECONDS_NOW = select(func.extract("epoch", func.clock_timestamp()))
_LOGS_IN_A_NOTIFICATION = 200


class ResultRow(Struct, frozen=True):
    """A finished game, and the names under which it is found."""

    key: str
    ended: int
    game: str
    mode: str
    body: bytes
    members: Collection[str]


class DocumentWrite(NamedTuple):
    """A document to write with an entry."""

    owner: str
    key: str
    body: bytes
    checked: bool = False  #: Whether the entry fails unless the document still holds `expected`.
    expected: bytes | None = None


class ConflictError(Exception):
    """Another writer changed a document first."""


class Append(Struct, frozen=True):
    """The next entry of a log, and all that is committed with it."""

    log: str
    number: int
    body: bytes
    previous: bytes | None = None  #: The body that the entry before it must have. None takes any.
    due: int | None = None  #: When the log next needs attention, in uptime.
    summary: bytes | None = b""  #: None leaves it as it is, and the fields beside it too.
    closed: bool = False  #: Whether the log is left out of its members' open ones.
    members: Collection[str] | None = None  #: None leaves them as they are.
    documents: Sequence[DocumentWrite] = ()
    result: ResultRow | None = None


class DraftWrite(NamedTuple):
    """A seat's draft, to go in place of its last."""

    log: str
    place: int
    body: bytes


class Beat(NamedTuple):
    """The milliseconds for which any server has ever run, and the news of each other one that runs now."""

    uptime: int
    others: list[bytes]


_PSYCOPG: Any = postgresql.psycopg.dialect
#: An entry that does not follow the last, as after its log was pruned and begun anew, gives a null and fails.
_ADD_ENTRY = text("""
    INSERT INTO entries (log, number, body) VALUES (CAST(:log AS TEXT), :number, CASE
        WHEN :number = 0 OR EXISTS (SELECT 1 FROM entries WHERE log = :log AND number = :number - 1
            AND body = COALESCE(:previous, body))
        THEN :body
    END)
""")
_UPDATE_LOG = update(logs).where(logs.c.log == bindparam("which"))
_UPDATE_DOCUMENT = update(documents).where(
    documents.c.owner == bindparam("whose"),
    documents.c.key == bindparam("which"),
    documents.c.body == bindparam("expected"),
)


def append_all(connection: Connection, appends: Sequence[Append]) -> None:
    """Raises `IntegrityError` if an entry does not come next in its log, or `ConflictError`."""
    now = int(time.time())
    appends = sorted(appends, key=attrgetter("log"))  # In one order, two servers never deadlock.
    if new := [{"log": a.log, "touched": now, "summary": b""} for a in appends if a.number == 0]:
        connection.execute(insert(logs), new)
    _execute_many(
        connection,
        _ADD_ENTRY,
        [{"log": a.log, "number": a.number, "body": a.body, "previous": a.previous} for a in appends],
    )
    if summaries := [
        {"which": a.log, "due": a.due, "summary": a.summary, "closed": a.closed, "touched": now}
        for a in appends
        if a.summary is not None
    ]:
        _execute_many(connection, _UPDATE_LOG, summaries)
    for append in appends:
        if append.members is not None:
            connection.execute(delete(members).where(members.c.log == append.log))
            for member in append.members:
                connection.execute(insert(members), {"member": member, "log": append.log})
    for write in sorted((write for append in appends for write in append.documents), key=lambda w: w[:2]):
        write_document(connection, write, now)
    add_results(connection, [append.result for append in appends if append.result])
    if connection.dialect.name == "postgresql":
        for first in range(0, len(appends), _LOGS_IN_A_NOTIFICATION):
            grown = " ".join(
                f"{a.log}:{a.number + 1}" for a in appends[first : first + _LOGS_IN_A_NOTIFICATION]
            )
            connection.execute(select(func.pg_notify(CHANNEL, grown)))


def write_document(connection: Connection, write: DocumentWrite, now: int) -> None:
    """Raises `IntegrityError` or `ConflictError` if it is `checked` and another writer came first."""
    row = {"owner": write.owner, "key": write.key, "body": write.body, "touched": now}
    if not write.checked:
        upsert(connection, documents, row)
    elif write.expected is None:
        connection.execute(insert(documents), row)
    else:
        unchanged = {"whose": write.owner, "which": write.key, "expected": write.expected}
        if not connection.execute(
            _UPDATE_DOCUMENT, {**unchanged, "body": write.body, "touched": now}
        ).rowcount:
            raise ConflictError


def put_drafts(connection: Connection, writes: Sequence[DraftWrite]) -> None:
    """Stores drafts. Raises `IntegrityError` if the log of one has gone."""
    rows = [write._asdict() for write in sorted(writes, key=attrgetter("log", "place"))]
    _execute_many(connection, _upsert_statement(connection.dialect.name, drafts, True), rows)


def put_note(connection: Connection, log: str, key: str, version: int, body: bytes) -> bool:
    """Stores a note, if the one there has the version before. Raises `IntegrityError` if the log has gone."""
    row = {"log": log, "key": key, "version": 0, "body": b""}
    upsert(connection, notes, row, replace=False)
    before = update(notes).where(notes.c.log == log, notes.c.key == key, notes.c.version == version - 1)
    return bool(connection.execute(before.values(version=version, body=body)).rowcount)


def add_results(connection: Connection, rows: Sequence[ResultRow]) -> None:
    """Adds the results that are not there already."""
    for row in rows:
        values = {"result": row.key, "ended": row.ended, "game": row.game, "mode": row.mode, "body": row.body}
        upsert(connection, results, values, replace=False)
        for member in sorted(row.members):
            upsert(connection, result_members, {"member": member, "result": row.key}, replace=False)


def put(connection: Connection, owner: str, key: str, body: bytes, replace: bool = True) -> None:
    """Stores a document. Without `replace`, an existing one is left as it is."""
    row = {"owner": owner, "key": key, "body": body, "touched": int(time.time())}
    upsert(connection, documents, row, replace)


def beat(connection: Connection, server: str, news: bytes) -> Beat:
    """Records a server's heartbeat, and advances the uptime."""
    shared = connection.dialect.name == "postgresql"  # Its clock is the one that all the servers agree on.
    now = int(1000 * (connection.scalars(_SECONDS_NOW).one() if shared else time.time()))
    gap = now - uptime.c.beat
    ran = case((gap > LONGEST_BEAT, LONGEST_BEAT), (gap < 0, 0), else_=gap)
    # A beat that was overtaken adds nothing. A clock that was set far back starts afresh.
    latest = case((gap.between(-LONGEST_BEAT, 0), uptime.c.beat), else_=now)
    connection.execute(update(uptime).values(elapsed=uptime.c.elapsed + ran, beat=latest))
    elapsed = connection.scalars(select(uptime.c.elapsed)).one()
    upsert(connection, servers, {"server": server, "beat": elapsed, "news": news})
    connection.execute(delete(servers).where(~servers.c.beat.between(elapsed - _SERVER_GONE_AFTER, elapsed)))
    return Beat(elapsed, list(connection.scalars(select(servers.c.news).where(servers.c.server != server))))


def _execute_many(
    connection: Connection, statement: ClauseElement, rows: Sequence[Mapping[str, Any]]
) -> None:
    """A quicker `Connection.execute`. The rows go to the driver as they are, and must hold every value."""
    connection.exec_driver_sql(_compiled_sql(connection.dialect.name, statement, tuple(rows[0])), rows)


@cache
def _compiled_sql(dialect: str, statement: ClauseElement, keys: tuple[str, ...]) -> str:
    by_name = sqlite.dialect(paramstyle="named") if dialect == "sqlite" else _PSYCOPG()
    return str(statement.compile(dialect=by_name, column_keys=keys))


def upsert(connection: Connection, table: Table, row: Mapping[str, Any], replace: bool = True) -> None:
    """Stores a row. Without `replace`, one with the same key is left as it is."""
    _execute_many(connection, _upsert_statement(connection.dialect.name, table, replace), [row])


@cache
def _upsert_statement(dialect: str, table: Table, replace: bool) -> ClauseElement:
    statement = (sqlite.insert if dialect == "sqlite" else postgresql.insert)(table)
    if not replace:
        return statement.on_conflict_do_nothing()
    rest = {column: statement.excluded[column.name] for column in table.c if not column.primary_key}
    return statement.on_conflict_do_update(index_elements=table.primary_key, set_=rest)
