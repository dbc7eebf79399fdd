"""A table's recent messages in memory. They are one note beside its log, and are deleted with it."""

import asyncio
from collections.abc import Callable

import msgspec

from clew.store import Store
from clew.table.chat import Lines, chat_view
from clew.table.state import Table

NOTE = "chat"


class Chat:
    """Other servers may write the same note: its version settles who was first."""

    def __init__(self, code: str, store: Store, changed: Callable[[], None]) -> None:
        self.version = 0
        self._code = code
        self._store = store
        self._changed = changed
        self._lines: Lines = ()
        self._lock = asyncio.Lock()
        self._encoded: tuple[object, bytes] = None, b""

    def encoded(self, table: Table) -> bytes:
        """The socket's message, which is alike for every screen."""
        made_of = self.version, table.seats, table.access.barred, table.has_chat
        if made_of != self._encoded[0]:
            self._encoded = made_of, msgspec.json.encode(chat_view(self._lines, table))
        return self._encoded[1]

    async def catch_up(self) -> None:
        """Reads what other servers, or an earlier one, have stored."""
        version, body = await self._store.note(self._code, NOTE)
        if version > self.version:
            self._set(version, msgspec.json.decode(body, type=Lines))

    async def change(self, decide: Callable[[Lines, int], Lines]) -> None:
        """Stores what `decide` makes of the lines and the next number, and then tells the screens."""
        async with self._lock:
            while True:
                await self.catch_up()
                version = self.version + 1
                if (lines := decide(self._lines, version)) == self._lines:
                    return None
                if await self._store.put_note(self._code, NOTE, version, msgspec.json.encode(lines)):
                    return self._set(version, lines)

    def _set(self, version: int, lines: Lines) -> None:
        if version > self.version:
            self.version, self._lines = version, lines
            self._changed()
