"""Append-only logs and keyed documents, used from an event loop and never blocking it."""

import asyncio
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from msgspec import Struct
from sqlalchemy import Connection, Executable, bindparam, delete, insert, select, update
from sqlalchemy.dialects.sqlite import insert as upsert
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from clew.store.database import StoreError, open_database
from clew.store.schema import documents, entries, logs, members

T = TypeVar("T")


class Append(Struct, frozen=True):
    """The next entry of a log, and all that is committed with it."""

    log: str
    number: int
    body: bytes
    due: int | None = None  #: When the log next needs attention, on the caller's clock.
    summary: bytes = b""
    members: Collection[str] | None = None  #: None leaves them as they are.
    documents: Mapping[tuple[str, str], bytes] = {}  #: By owner and key.


class Store:
    """One database. Any number of processes may use it at once. A failure raises `StoreError`."""

    def __init__(self, path_or_url: str | None = None) -> None:
        self._engine = open_database(path_or_url)
        self._writer = ThreadPoolExecutor(1, "clew-writer")
        self._readers = ThreadPoolExecutor(4, "clew-reader")
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None

    def close(self) -> None:
        """Finishes the writes under way, and lets go of the database."""
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    def append(self, append: Append) -> asyncio.Future[bool]:
        """True once the entry is durable. False if the log already has an entry of that number."""
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, future))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return future

    async def read(self, log: str, start: int = 0) -> list[bytes]:
        """A log's entries from a number on."""
        query = select(entries.c.body).where(entries.c.log == log, entries.c.number >= start)
        return [body for (body,) in await self._rows(query.order_by(entries.c.number))]

    async def due(self, now: int) -> list[str]:
        """The logs whose time has come, the longest overdue first."""
        return [
            log
            for (log,) in await self._rows(select(logs.c.log).where(logs.c.due <= now).order_by(logs.c.due))
        ]

    async def summaries(self, member: str, most: int) -> list[bytes]:
        """The summaries of the logs that have a member, the last written first."""
        query = (
            select(logs.c.summary)
            .join(members, members.c.log == logs.c.log)
            .where(members.c.member == member)
        )
        return [summary for (summary,) in await self._rows(query.order_by(logs.c.touched.desc()).limit(most))]

    async def document(self, owner: str, key: str) -> bytes | None:
        """What is kept under a key, if anything."""
        rows = await self._rows(
            select(documents.c.body).where(documents.c.owner == owner, documents.c.key == key)
        )
        return rows[0][0] if rows else None

    async def documents(self, owner: str, prefix: str) -> dict[str, bytes]:
        """All that an owner keeps under keys that start so, by key, latest first."""
        query = select(documents.c.key, documents.c.body).where(
            documents.c.owner == owner, documents.c.key.startswith(prefix, autoescape=True)
        )
        return dict(await self._rows(query.order_by(documents.c.touched.desc())))

    async def put(self, owner: str, key: str, body: bytes, replace: bool = True) -> None:
        """Keeps a document. Without `replace`, one that is there stands."""
        await self._run(self._writer, lambda connection: _put(connection, owner, key, body, replace))

    async def remove(self, owner: str, key: str) -> None:
        """Forgets a document."""
        statement = delete(documents).where(documents.c.owner == owner, documents.c.key == key)
        await self._run(self._writer, lambda connection: connection.execute(statement))

    async def _commit_waiting(self) -> None:
        """Commits in groups: whatever arrives during one commit shares the next, and its flush to disk."""
        while self._waiting:
            group, self._waiting = self._waiting, []
            await self._commit(group)

    async def _commit(self, group: Sequence[tuple[Append, asyncio.Future[bool]]]) -> None:
        try:
            await self._run(
                self._writer, lambda connection: _write(connection, [append for append, _ in group])
            )
            result: bool | Exception = True
        except IntegrityError:
            if len(group) > 1:
                for one in group:
                    await self._commit([one])
                return
            result = False
        except Exception as error:  # It belongs to those who wait, not to this task.
            result = error
        for _, future in group:
            if future.cancelled():
                continue
            if isinstance(result, Exception):
                future.set_exception(result)
            else:
                future.set_result(result)

    async def _rows(self, query: Executable) -> Sequence[Any]:
        return await self._run(self._readers, lambda connection: connection.execute(query).all())

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> T:
        def in_transaction() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, in_transaction)
        except IntegrityError:
            raise
        except SQLAlchemyError as error:
            raise StoreError.of(error) from error


_ADD_ENTRY = insert(entries)
_UPDATE_LOG = update(logs).where(logs.c.log == bindparam("which"))


def _write(connection: Connection, appends: Sequence[Append]) -> None:
    now = int(time.time())
    connection.execute(_ADD_ENTRY, [{"log": a.log, "number": a.number, "body": a.body} for a in appends])
    for append in appends:
        if append.number == 0:
            connection.execute(insert(logs).values(log=append.log, touched=now, summary=b""))
        if append.members is not None:
            connection.execute(delete(members).where(members.c.log == append.log))
            for member in append.members:
                connection.execute(insert(members).values(member=member, log=append.log))
        for (owner, key), body in append.documents.items():
            _put(connection, owner, key, body)
    connection.execute(
        _UPDATE_LOG, [{"which": a.log, "due": a.due, "summary": a.summary, "touched": now} for a in appends]
    )


def _put(connection: Connection, owner: str, key: str, body: bytes, replace: bool = True) -> None:
    values = {"body": body, "touched": int(time.time())}
    statement = upsert(documents).values(owner=owner, key=key, **values)
    if replace:
        connection.execute(statement.on_conflict_do_update(index_elements=["owner", "key"], set_=values))
    else:
        connection.execute(statement.on_conflict_do_nothing())
