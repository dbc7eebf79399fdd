"""Two people at a table, each on a socket of their own."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

from load.players import FOR_EVER, TO_WIN
from load.screens import Screen
from load.served import Served

_NO_KNOCK_OUT = {"house_rules": {"knockback_limit": 10**6}}


class Table:
    """A table that plays one move at a time, and goes on to a rematch."""

    def __init__(self, number: int, endless: bool) -> None:
        self.game = list(TO_WIN)[number % len(TO_WIN)]
        self.rng = Random(number)
        self.code = ""
        self.screens = Screen(), Screen()
        self.acknowledged = 0  #: The length of the log, by the requests that were answered "done".
        self.turns = self.rematches = 0
        self._options = _NO_KNOCK_OUT if endless and self.game == "minotaur" else {}
        self._players = [(FOR_EVER if endless else TO_WIN)[self.game](self.rng) for _ in self.screens]

    @property
    def over(self) -> bool:
        return self.screens[0].latest["play"]["outcome"] is not None

    async def open(self, server: Served) -> None:
        host, guest = self.screens
        self.code = server.api(host.cookie, "tables", {"game": self.game})["code"]
        for screen in self.screens:
            await screen.join(server, self.code)
        self.acknowledged = host.latest["length"]
        await self._ask(host, type="sit", name="Host")
        await self._ask(guest, type="sit", name="Guest")
        await self._ask(host, type="configure", options=self._options)
        await self._ask(host, type="start")

    async def move(self) -> float:
        """Makes one move. The seconds from sending it until it is acknowledged and both are told."""
        for screen, other, player in zip(self.screens, self.screens[::-1], self._players, strict=True):
            if screen.latest["play"]["actions"]:
                action = player.act(screen.view, other.latest["play"])
                self.turns += action.verb == "roll"
                prompt = screen.latest["prompts"][action.seat]
                return await self._ask(screen, type="act", prompt=prompt, action=action)
        self.rematches += 1
        return await self._ask(self.screens[0], type="rematch")

    async def keep_moving(self, waits: list[float], pause: float = 0) -> None:
        """Moves until cancelled or cut off, noting each wait. Moves are `pause` apart on average."""
        due = time.monotonic() + pause * self.rng.random()
        with suppress(ConnectionResetError):
            while True:
                if pause:
                    await asyncio.sleep(due - time.monotonic())
                    due += pause * (0.5 + self.rng.random())
                waits.append(await self.move())

    async def _ask(self, screen: Screen, **request: object) -> float:
        sent = time.perf_counter()
        await screen.ask(request)
        self.acknowledged += 1
        for each in self.screens:
            await each.told(self.acknowledged)
        return time.perf_counter() - sent


@asynccontextmanager
async def opened(server: Served, count: int, endless: bool = False) -> AsyncIterator[list[Table]]:
    """Tables whose games have begun, half of them of each kind."""
    tables = [Table(number, endless) for number in range(count)]
    for first in range(0, count, 20):
        await asyncio.gather(*(table.open(server) for table in tables[first : first + 20]))
    yield tables
    for table in tables:
        for screen in table.screens:
            screen.transport.close()
