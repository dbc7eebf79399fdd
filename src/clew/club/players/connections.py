"""Who is behind each request and open socket of this server, and noticing when that changes."""

import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import islice

from clew.store import StoreError
from clew.store.players import Identity, Players

#: "Last seen" is written this often, for all devices at once.
SECONDS_BETWEEN_SIGHTINGS = 60.0
_SIGHTINGS_AT_ONCE = 5_000


class Connections:
    """A socket reads its identity once, as it opens. After that it is told, so that no move has to ask."""

    def __init__(self, players: Players) -> None:
        self._players = players
        self._sockets: dict[Callable[[Identity], None], Identity] = {}
        self._in_doubt = False
        self._seen: set[str] = set()
        self._seen_since = time.monotonic()

    async def identify(self, device: str) -> Identity:
        """Who a device is now."""
        who = (await self._players.identities([device]))[device]
        self._seen.add(device)
        return who

    @contextmanager
    def following(self, who: Identity, changed: Callable[[Identity], None]) -> Iterator[None]:
        """While this is open, `changed` is called if the device becomes someone else."""
        self._sockets[changed] = who
        self._in_doubt = True  # It may have changed since it was read.
        try:
            yield
        finally:
            del self._sockets[changed]

    async def check(self) -> None:
        """Tells each socket whose device has been signed out, or whose player has been joined."""
        sockets, self._in_doubt = dict(self._sockets), False
        if not sockets:
            return
        try:
            now = await self._players.identities({who.device for who in sockets.values()})
        except BaseException:
            self._in_doubt = True
            raise
        for changed, who in sockets.items():
            if changed in self._sockets and now[who.device] != who:
                changed(now[who.device])

    async def keep_up(self, other_servers: bool) -> None:
        """One round: looks for changes that this server may have missed, and notes who has been seen."""
        if other_servers or self._in_doubt:
            await self.check()
        if time.monotonic() - self._seen_since >= SECONDS_BETWEEN_SIGHTINGS:
            seen = iter(self._seen | {who.device for who in self._sockets.values()})
            self._seen, self._seen_since = set(), time.monotonic()
            while some := list(islice(seen, _SIGHTINGS_AT_ONCE)):
                await self._players.mark_seen(some)

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Goes round a change to devices, and then tells this server's sockets."""
        try:
            yield
        finally:
            self._in_doubt = True  # A write that failed may still have been committed.
        with suppress(StoreError):  # The next round tries again.
            await self.check()
