"""Drives a table of two simulated players, each on its own socket."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

from load.players import ENDLESS_PLAYERS, PLAYERS
from load.server_process import ServerProcess
from load.socket_client import SocketClient

_NO_KNOCK_OUT = {"house_rules": {"knockback_limit": 10**6}}


class Table:
    """A table that plays one move at a time, and goes on to a rematch."""

    def __init__(self, number: int, endless: bool) -> None:
        self.game = list(PLAYERS)[number % len(PLAYERS)]
        self.rng = Random(number)
        self.code = ""
        self.clients = SocketClient(), SocketClient()
        self.acknowledged = 0  #: The length of the log, by the requests that were answered "done".
        self.turns = self.rematches = 0
        self._options = _NO_KNOCK_OUT if endless and self.game == "minotaur" else {}
        self._players = [(ENDLESS_PLAYERS if endless else PLAYERS)[self.game](self.rng) for _ in self.clients]

    @property
    def over(self) -> bool:
        return self.clients[0].latest["play"]["outcome"] is not None

    async def open(self, server: ServerProcess) -> None:
        host, guest = self.clients
        self.code = server.api(host.cookie, "tables", {"game": self.game})["code"]
        for client in self.clients:
            await client.join(server, self.code)
        self.acknowledged = host.latest["length"]
        await self._ask(host, type="sit", name="Host")
        await self._ask(guest, type="sit", name="Guest")
        await self._ask(host, type="configure", options=self._options)
        await self._ask(host, type="start")

    def close(self) -> None:
        for client in self.clients:
            client.transport.close()

    async def move(self) -> float:
        """Makes one move. The seconds from sending it until it is acknowledged and both are told."""
        for client, other, player in zip(self.clients, self.clients[::-1], self._players, strict=True):
            if client.latest["play"]["actions"]:
                action = player.act(client.view, other.latest["play"])
                self.turns += action.verb == "roll"
                prompt = client.latest["prompts"][action.seat]
                return await self._ask(client, type="act", prompt=prompt, action=action)
        self.rematches += 1
        return await self._ask(self.clients[0], type="rematch")

    async def keep_moving(self, latencies: list[float], pause: float = 0) -> None:
        """Moves until cancelled or cut off, noting each wait. Moves are `pause` apart on average."""
        due = time.monotonic() + pause * self.rng.random()
        with suppress(ConnectionResetError):
            while True:
                if pause:
                    await asyncio.sleep(due - time.monotonic())
                    due += pause * (0.5 + self.rng.random())
                latencies.append(await self.move())

    async def _ask(self, client: SocketClient, **request: object) -> float:
        sent = time.perf_counter()
        await client.ask(request)
        self.acknowledged += 1
        for each in self.clients:
            await each.wait_for_length(self.acknowledged)
        return time.perf_counter() - sent


@asynccontextmanager
async def open_tables(server: ServerProcess, count: int, endless: bool = False) -> AsyncIterator[list[Table]]:
    """Tables whose games have begun, half of them of each kind."""
    tables = [Table(number, endless) for number in range(count)]
    for first in range(0, count, 20):
        await asyncio.gather(*(table.open(server) for table in tables[first : first + 20]))
    yield tables
    for table in tables:
        table.close()
