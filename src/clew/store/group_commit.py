"""Commits entries and drafts in groups. What arrives during one commit shares the next, and its flush."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from clew.store.document_cache import DocumentCache
from clew.store.writes import Append, ConflictError, DraftWrite, append_all, put_drafts

_Waiting: TypeAlias = tuple[Append | DraftWrite, asyncio.Future[bool]]

#: A commit costs as much as many entries do, so while several tables write, the next group waits to grow.
#: The wait goes by the last group's size: a party's actions are committed one by one, and queue behind it.
_SECONDS_FOR_A_ROW = 0.0005
_SHORTEST_WAIT, _LONGEST_WAIT = 0.003, 0.01


@dataclass
class Totals:
    """What this process has committed to logs."""

    entries: int = 0
    commits: int = 0
    seconds: float = 0


class GroupCommit:
    """What waits for a commit. `write` runs some work in a transaction."""

    def __init__(
        self, write: Callable[[Callable[[Connection], None]], Awaitable[None]], cache: DocumentCache
    ) -> None:
        self.totals = Totals()
        self._write = write
        self._cache = cache
        self._waiting: list[_Waiting] = []
        self._committing: asyncio.Task[None] | None = None

    def add(self, row: Append | DraftWrite) -> asyncio.Future[bool]:
        """True once it is durable. False if another writer changed its log or a document first."""
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, future))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return future

    async def _commit_waiting(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            await self._commit(group)
            if len(group) > 1 or self._waiting:
                await asyncio.sleep(min(_LONGEST_WAIT, max(_SHORTEST_WAIT, _SECONDS_FOR_A_ROW * len(group))))

    async def _commit(self, group: Sequence[_Waiting]) -> None:
        """A group with a conflict is halved and tried again, until only the rows at fault fail."""
        appends = [row for row, _ in group if isinstance(row, Append)]
        drafts = [row for row, _ in group if isinstance(row, DraftWrite)]

        def write_all(connection: Connection) -> None:
            if appends:
                append_all(connection, appends)
            if drafts:
                put_drafts(connection, drafts)

        began = time.monotonic()
        try:
            await self._write(write_all)
            result: bool | Exception = True
            self.totals.entries += len(appends)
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
        for append in appends:
            for write in append.documents:
                self._cache.put((write.owner, write.key), write.body if result is True else None)
        for _, future in group:
            if future.cancelled():
                continue
            if isinstance(result, Exception):
                future.set_exception(result)
            else:
                future.set_result(result)
