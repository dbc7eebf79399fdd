"""Append-only logs and keyed documents, used from an event loop and never blocking it."""

import asyncio
import logging
import re
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, bindparam, delete, func, select, true, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from clew.store import erasing, maintenance, notifications, writes
from clew.store.database import StoreError, open_database, store_error
from clew.store.document_cache import DocumentCache
from clew.store.group_commit import GroupCommit
from clew.store.players import Players
from clew.store.players.rows import names_player
from clew.store.quota import Quota, bytes_used
from clew.store.schema import (
    documents,
    drafts,
    entries,
    logs,
    members,
    notes,
    result_members,
    results,
    results_backlog,
)
from clew.store.writes import Append, Beat, ConflictError, DocumentWrite, DraftWrite, ResultRow

T = TypeVar("T")

#: A database that has not answered in this many seconds has failed.
TIMEOUT_SECONDS = 8.0
_LOGS_IN_A_QUERY = 5_000
_LENGTH = select(func.max(entries.c.number) + 1).where(entries.c.log == logs.c.log).scalar_subquery()
_ENTRIES = (
    select(entries.c.number, entries.c.body)
    .where(entries.c.log == bindparam("log"), entries.c.number >= bindparam("start"))
    .order_by(entries.c.number)
)
_DOCUMENT = select(documents.c.body).where(
    documents.c.owner == bindparam("owner"), documents.c.key == bindparam("key")
)


class Store:
    """One database. Any number of processes may use it at once. A failure raises `StoreError`."""

    def __init__(self, path_or_url: str | None = None, most_bytes: int | None = None) -> None:
        self.quota = Quota(most_bytes)
        self._engine = open_database(path_or_url)
        self._writer = ThreadPoolExecutor(1, "clew-writer")
        self._readers = ThreadPoolExecutor(4, "clew-reader")
        self._cache = DocumentCache()
        self._erasing = asyncio.Lock()
        read, write = partial(self._run, self._readers), partial(self._run, self._writer)
        self._commits = GroupCommit(write, self._cache)
        self.totals = self._commits.totals
        self.players = Players(read, write, self._cache)

    def close(self) -> None:
        """Finishes the writes under way, and closes the database."""
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    def append(self, append: Append) -> asyncio.Future[bool]:
        """True once the entry is durable. False if another writer changed its log or a document first."""
        self.quota.check(new=append.number == 0)
        return self._commits.add(append)

    async def read(self, log: str, start: int = 0) -> list[bytes]:
        """A log's entries from a number on. After one that is missing, the rest are read as empty."""
        rows = await self._rows(_ENTRIES, log=log, start=start)
        return [body if number == expected else b"" for expected, (number, body) in enumerate(rows, start)]

    async def lengths(self, names: Sequence[str]) -> dict[str, int]:
        """How many entries each of these logs has."""
        return await self._by_log(names, lambda some: select(logs.c.log, _LENGTH).where(logs.c.log.in_(some)))

    async def first_entries(self, names: Collection[str]) -> dict[str, bytes]:
        """The first entry of each of a few logs."""
        query = select(entries.c.log, entries.c.body).where(entries.c.log.in_(names), entries.c.number == 0)
        return dict(await self._rows(query))

    @contextmanager
    def notifications(self, on_growth: Callable[[Mapping[str, int] | None], None]) -> Iterator[None]:
        """While this is open, PostgreSQL tells `on_growth` of logs that grow. SQLite has no way to."""
        if self._engine.dialect.name != "postgresql":
            yield
            return
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def on_the_loop(lengths: Mapping[str, int] | None) -> None:
            if not stop.is_set():
                loop.call_soon_threadsafe(on_growth, lengths)

        threading.Thread(
            target=notifications.listen, args=(self._engine, on_the_loop, stop), daemon=True
        ).start()
        try:
            yield
        finally:
            stop.set()

    async def beat(self, server: str, news: bytes) -> Beat:
        """Records a server's heartbeat, with its news for the others. Each beats about once a second."""
        self.quota.used = await self._run(self._readers, bytes_used)  # First, so that the time is fresh.
        beat = await self._run(self._writer, lambda connection: writes.beat(connection, server, news))
        self._cache.set_enabled(not beat.others)
        return beat

    async def due(self, now: int) -> list[str]:
        """The logs whose due time has passed, the longest overdue first."""
        return [
            log
            for (log,) in await self._rows(select(logs.c.log).where(logs.c.due <= now).order_by(logs.c.due))
        ]

    async def summaries(self, member: str, most: int | None, only_open: bool = False) -> list[bytes]:
        """The summaries of the logs that have a member, by any of its ids, the last written first."""
        own = select(members.c.log).where(names_player(members.c.member, member))
        query = select(logs.c.summary).where(logs.c.log.in_(own), ~logs.c.closed if only_open else true())
        return [summary for (summary,) in await self._rows(query.order_by(logs.c.touched.desc()).limit(most))]

    async def latest_summaries(self, seconds: int) -> list[bytes]:
        """The summaries of the logs that were written within so long of the last one that was."""
        last = select(func.max(logs.c.touched)).correlate(None).scalar_subquery()
        return [
            body
            for (body,) in await self._rows(select(logs.c.summary).where(logs.c.touched >= last - seconds))
        ]

    async def drafts(self, log: str) -> dict[int, bytes]:
        """The drafts of a log's seats, by place."""
        return dict(await self._rows(select(drafts.c.place, drafts.c.body).where(drafts.c.log == log)))

    async def put_draft(self, log: str, place: int, body: bytes) -> None:
        """Stores a seat's draft. It is deleted with its log, and dropped if there is no such log."""
        await self._commits.add(DraftWrite(log, place, body))

    async def note(self, log: str, key: str) -> tuple[int, bytes]:
        """The version and body of a note beside a log. Version 0 is one that was never written."""
        rows = await self._rows(
            select(notes.c.version, notes.c.body).where(notes.c.log == log, notes.c.key == key)
        )
        return (rows[0][0], rows[0][1]) if rows else (0, b"")

    async def note_versions(self, names: Sequence[str], key: str) -> dict[str, int]:
        """The version of one note, for each of these logs that has it."""
        query = select(notes.c.log, notes.c.version).where(notes.c.key == key)
        return await self._by_log(names, lambda some: query.where(notes.c.log.in_(some)))

    async def put_note(self, log: str, key: str, version: int, body: bytes) -> bool:
        """Stores a note's next version, unless another writer has. It is dropped if there is no such log."""
        self.quota.check(new=False)
        with suppress(IntegrityError):
            return await self._run(
                self._writer, lambda connection: writes.put_note(connection, log, key, version, body)
            )
        return True

    async def results(self, member: str, most: int | None) -> list[bytes]:
        """The bodies of a member's results, under any of its ids, the latest first."""
        own = select(result_members.c.result).where(names_player(result_members.c.member, member))
        query = select(results.c.body).where(results.c.result.in_(own))
        latest = query.order_by(results.c.ended.desc(), results.c.result.desc()).limit(most)
        return [body for (body,) in await self._rows(latest)]

    async def results_under(self, prefix: str) -> list[bytes]:
        """The bodies of the results whose keys start so, in the order of their keys."""
        query = select(results.c.body).where(results.c.result.startswith(prefix, autoescape=True))
        return [body for (body,) in await self._rows(query.order_by(results.c.result))]

    async def rewrite_results(self, rows: Sequence[ResultRow]) -> None:
        """Replaces the bodies of results. One that has been deleted stays so."""

        def write(connection: Connection) -> None:
            for row in rows:
                connection.execute(update(results).where(results.c.result == row.key).values(body=row.body))

        await self._run(self._writer, write)

    async def erase(self, names: Collection[str], result_prefixes: Collection[str]) -> None:
        """Deletes logs, and the results whose keys start so, all or none. See `erasing` for what is left."""
        async with self._erasing:  # One at a time, so that moves get their turn in between.
            await self._run(
                self._writer, lambda connection: erasing.erase(connection, names, result_prefixes)
            )
            try:
                await self._run(self._writer, erasing.scrub)
            except StoreError as error:
                logging.getLogger("clew").warning(
                    "Deleted rows may linger in the database's files: %s", error
                )

    async def prune(self, days: int, spared: maintenance.Spared) -> int:
        """Deletes idle logs, as `maintenance.prune` does, and says how many."""
        stop = threading.Event()
        try:
            return await asyncio.to_thread(maintenance.prune, self._engine, days, spared, stop)
        finally:
            stop.set()

    async def search_logs(self, marker: bytes, pattern: re.Pattern[bytes]) -> set[bytes]:
        """See `maintenance.search_logs`. It has no time limit."""
        return await asyncio.to_thread(maintenance.search_logs, self._engine, marker, pattern)

    async def results_backlog(self, most: int) -> Sequence[tuple[str, int, int]]:
        """Some logs whose results are still to be filled in, each with its length and last write then."""
        return await self._rows(select(results_backlog).order_by(results_backlog.c.log).limit(most))

    async def backfill_results(self, names: Sequence[str], rows: Sequence[ResultRow]) -> None:
        """Stores the results of these logs, and takes the logs off the backlog."""

        def write(connection: Connection) -> None:
            connection.execute(delete(results_backlog).where(results_backlog.c.log.in_(names)))
            writes.add_results(connection, rows)

        await self._run(self._writer, write)

    async def document(self, owner: str, key: str) -> bytes | None:
        """The document under a key, if there is one."""
        if body := self._cache.get((owner, key)):
            return body
        rows = await self._rows(_DOCUMENT, owner=owner, key=key)
        return rows[0][0] if rows else None

    async def documents(self, owner: str, prefix: str) -> dict[str, bytes]:
        """All that an owner keeps under keys that start so, by key, latest first."""
        query = select(documents.c.key, documents.c.body).where(
            documents.c.owner == owner, documents.c.key.startswith(prefix, autoescape=True)
        )
        return dict(await self._rows(query.order_by(documents.c.touched.desc())))

    async def others_documents(self, but: str, prefix: str) -> list[bytes]:
        """What all other owners keep under keys that start so. It is slow, since it looks at every key."""
        query = select(documents.c.body).where(
            documents.c.owner != but, documents.c.key.startswith(prefix, autoescape=True)
        )
        return [body for (body,) in await self._rows(query)]

    async def touched(self, owner: str, prefix: str) -> dict[str, int]:
        """When each document that `documents` gives was last written, in seconds since 1970."""
        query = select(documents.c.key, documents.c.touched).where(
            documents.c.owner == owner, documents.c.key.startswith(prefix, autoescape=True)
        )
        return dict(await self._rows(query))

    async def put(self, owner: str, key: str, body: bytes, replace: bool = True) -> None:
        """Stores a document. Without `replace`, an existing one is left as it is."""
        self.quota.check(new=True)
        self._cache.put((owner, key), None)
        await self._run(self._writer, lambda connection: writes.put(connection, owner, key, body, replace))

    async def put_if_unchanged(self, owner: str, key: str, body: bytes, expected: bytes | None) -> bool:
        """Stores a document if it still holds what was read, or still does not exist, and says whether."""
        self.quota.check(new=expected is None)
        self._cache.put((owner, key), None)
        write, now = DocumentWrite(owner, key, body, True, expected), int(time.time())
        try:
            await self._run(self._writer, lambda connection: writes.write_document(connection, write, now))
        except (IntegrityError, ConflictError):
            return False
        return True

    async def put_all(self, owner: str, bodies: Mapping[str, bytes]) -> None:
        """Stores documents by key, all or none."""

        def write(connection: Connection) -> None:
            for key in sorted(bodies):  # In one order, two servers never deadlock.
                writes.put(connection, owner, key, bodies[key])

        self.quota.check(new=True)
        for key in bodies:
            self._cache.put((owner, key), None)
        await self._run(self._writer, write)

    async def remove(self, owner: str, key: str) -> None:
        """Deletes a document."""
        self._cache.put((owner, key), None)
        statement = delete(documents).where(documents.c.owner == owner, documents.c.key == key)
        await self._run(self._writer, lambda connection: connection.execute(statement))

    async def remove_under(self, owner: str, prefix: str, before: int | None = None) -> None:
        """Deletes an owner's documents whose keys start so: all, or those last written `before` a time."""
        statement = (
            delete(documents)
            .where(documents.c.owner == owner, documents.c.key.startswith(prefix, autoescape=True))
            .where(true() if before is None else documents.c.touched < before)
        )
        self._cache.clear()
        await self._run(self._writer, lambda connection: connection.execute(statement))

    async def _by_log(
        self, names: Sequence[str], query: Callable[[Sequence[str]], Executable]
    ) -> dict[str, int]:
        found: dict[str, int] = {}
        for first in range(0, len(names), _LOGS_IN_A_QUERY):
            found.update(await self._rows(query(names[first : first + _LOGS_IN_A_QUERY])))
        return found

    async def _rows(self, query: Executable, **values: object) -> Sequence[Any]:
        return await self._run(self._readers, lambda connection: connection.execute(query, values).all())

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> T:
        def in_transaction() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, in_transaction)
        except IntegrityError:
            raise
        except (SQLAlchemyError, TimeoutError) as error:
            raise store_error(error) from error
