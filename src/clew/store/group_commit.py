"""Commits entries in groups: whatever arrives during one commit shares the next, and its flush to disk."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from clew.store.document_cache import DocumentCache
from clew.store.writes import Append, ConflictError, append_all

#: A commit costs as much as many entries do. So a busy store waits this long for the next group to grow.
_SECONDS_TO_GATHER = 0.01


@dataclass
class Totals:
    """What this process has committed to logs."""

    entries: int = 0
    commits: int = 0
    seconds: float = 0


class GroupCommit:
    """The entries that wait for a commit. `write` runs some work in a transaction."""

    def __init__(
        self, write: Callable[[Callable[[Connection], None]], Awaitable[None]], cache: DocumentCache
    ) -> None:
        self.totals = Totals()
        self._write = write
        self._cache = cache
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None

    def add(self, append: Append) -> asyncio.Future[bool]:
        """True once the entry is durable. False if another writer changed its log or a document first."""
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, future))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return future

    async def _commit_waiting(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            await self._commit(group)
            if len(group) > 1:
                await asyncio.sleep(_SECONDS_TO_GATHER)

    async def _commit(self, group: Sequence[tuple[Append, asyncio.Future[bool]]]) -> None:
        """A group with a conflict is halved and tried again, until only the entries at fault fail."""
        began, appends = time.monotonic(), [append for append, _ in group]
        try:
            await self._write(lambda connection: append_all(connection, appends))
            result: bool | Exception = True
            self.totals.entries += len(group)
            self.totals.commits += 1
            self.totals.seconds += time.monotonic() - began
        except (IntegrityError, ConflictError):
            if len(group) > 1:
                await self._commit(group[: len(group) // 2])
                await self._commit(group[len(group) // 2 :])
                return
            result = False
        except Exception as error:  # It belongs to those who wait, not to this task.
            result = error
        for append, future in group:
            for write in append.documents:
                self._cache.put((write.owner, write.key), write.body if result is True else None)
            if future.cancelled():
                continue
            if isinstance(result, Exception):
                future.set_exception(result)
            else:
                future.set_result(result)
