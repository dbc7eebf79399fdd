"""The part of a `Store` that knows who each device is."""

import time
from collections.abc import Awaitable, Callable, Collection
from typing import Protocol, TypeVar

from sqlalchemy import Connection, update

from clew.store.document_cache import DocumentCache
from clew.store.players import changes, rows
from clew.store.players.changes import Combine
from clew.store.players.rows import Device, Identity, JoinCode
from clew.store.schema import devices, join_codes

T = TypeVar("T")


class Transaction(Protocol):
    """Runs some work in a transaction, off the event loop."""

    def __call__(self, work: Callable[[Connection], T], /) -> Awaitable[T]: ...


class Players:
    """Players, their devices and their codes. A device is known by the hash of its cookie."""

    def __init__(self, read: Transaction, write: Transaction, cache: DocumentCache) -> None:
        self._read = read
        self._write = write
        self._cache = cache

    async def identities(self, wanted: Collection[str]) -> dict[str, Identity]:
        """Who each of these devices is."""
        return await self._read(lambda connection: rows.identities(connection, wanted))

    async def current_id(self, known_as: str) -> str:
        """The player whom an id from a log or a document names today."""
        return await self._read(lambda connection: rows.current_id(connection, known_as))

    async def current_ids_in_results(self, player: str) -> dict[str, str]:
        """Today's id for each former one that a player's results name, their own or anyone else's."""
        return await self._read(lambda connection: rows.current_ids_in_results(connection, player))

    async def ids(self, player: str) -> frozenset[str]:
        """Every id under which logs and documents may name a player."""
        return await self._read(lambda connection: rows.ids_of(connection, player))

    async def devices(self, player: str) -> list[Device]:
        """A player's devices, the last seen first."""
        return await self._read(lambda connection: rows.devices_of(connection, player))

    async def mark_seen(self, seen: Collection[str]) -> None:
        """Notes that these devices are in use. One that has never joined or been joined is not recorded."""
        statement = update(devices).where(devices.c.device.in_(seen), devices.c.seen > 0)
        await self._write(lambda connection: connection.execute(statement.values(seen=int(time.time()))))

    async def code(self, digest: str) -> JoinCode | None:
        """The code with a digest, while it can be used."""
        found = await self._read(
            lambda connection: rows.codes_where(connection, join_codes.c.digest == digest)
        )
        return found[0] if found else None

    async def codes(self, player: str) -> list[JoinCode]:
        """The codes that lead to a player, the latest first."""
        return await self._read(
            lambda connection: rows.codes_where(connection, join_codes.c.player == player)
        )

    async def add_code(self, digest: str, device: str, label: str, seconds: int | None) -> None:
        """Stores a code for one use within so many seconds, or else a recovery code. It ends the last."""
        await self._write(lambda connection: changes.add_code(connection, digest, device, label, seconds))

    async def join(self, digest: str, device: str, label: str, combine: Combine) -> JoinCode | None:
        """Uses a code, all or nothing. The device's player, with all their devices, becomes the code's."""
        return await self._change(lambda connection: changes.join(connection, digest, device, label, combine))

    async def sign_out(self, player: str, device: str, uptime: int = 0) -> None:
        """Makes one of a player's devices a new player, and deletes its documents and code."""
        await self._change(lambda connection: changes.sign_out(connection, player, device, uptime))

    async def forget(self, player: str) -> None:
        """Signs out all of a player's devices, and deletes what is kept under the player."""
        await self._change(lambda connection: changes.forget(connection, player))

    async def _change(self, work: Callable[[Connection], T]) -> T:
        try:
            return await self._write(work)
        finally:
            self._cache.clear()
