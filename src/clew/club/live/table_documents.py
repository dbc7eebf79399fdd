"""The documents that one decision reads and writes, such as a pack and the host's seen cards."""

import asyncio
from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import suppress

from clew.club.documents import EVERYONE
from clew.game import SHARED_PREFIX
from clew.store import DocumentWrite, Store
from clew.table.entries import Player


class TableDocuments(MutableMapping[str, bytes]):
    """A referee's view of the store. Writes are collected, to be committed with the entry.

    A referee that runs on the event loop may read only what `load` has fetched. One in a thread may read any.
    """

    def __init__(self, store: Store, host: Player | None) -> None:
        self._store = store
        self._host = host or EVERYONE
        self._loop = asyncio.get_running_loop()
        self._read: dict[str, bytes | None] = {}
        self._written: dict[str, bytes] = {}

    async def load(self, keys: Iterable[str]) -> None:
        """Fetches documents ahead of the decision."""
        for key in keys:
            self._read[key] = await self._store.document(self._owner(key), key)

    def writes(self) -> list[DocumentWrite]:
        """What to commit. A host's document is written only if no other table has changed it meanwhile."""
        return [
            DocumentWrite(
                self._owner(key), key, body, key in self._read and not _is_shared(key), self._read.get(key)
            )
            for key, body in self._written.items()
        ]

    async def commit(self) -> None:
        """Stores the writes of a draw that is no part of any table."""
        writes = self.writes()
        for owner in {write.owner for write in writes}:
            await self._store.put_all(owner, {each.key: each.body for each in writes if each.owner == owner})

    def __getitem__(self, key: str) -> bytes:
        if key not in self._written and key not in self._read:
            with suppress(RuntimeError):  # A thread has no running loop.
                assert asyncio.get_running_loop() is not self._loop, f"{key} was not loaded."
            asyncio.run_coroutine_threadsafe(self.load([key]), self._loop).result()
        body = self._written.get(key, self._read.get(key))
        if body is None:
            raise KeyError(key)
        return body

    def __setitem__(self, key: str, body: bytes) -> None:
        self._written[key] = body

    def __delitem__(self, key: str) -> None:
        raise NotImplementedError

    def __iter__(self) -> Iterator[str]:
        return iter({key for key, body in self._read.items() if body is not None} | self._written.keys())

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _owner(self, key: str) -> str:
        return EVERYONE if _is_shared(key) else self._host


def _is_shared(key: str) -> bool:
    return key.startswith(SHARED_PREFIX)
