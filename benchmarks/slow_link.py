"""A proxy on loopback that delays and paces all that passes through it, as a mobile link does."""

import asyncio
import threading
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

PACKET = 1460
#: A connection queues its next packet this many seconds early, so that a late timer leaves no gap.
_QUEUED_AHEAD = 0.01


@dataclass
class Direction:
    """One way along the link. All connections share it, a packet at a time."""

    bits_a_second: float
    carried: int = 0
    _free_at: float = 0

    def send(self, size: int, now: float) -> float:
        """Queues some bytes, and gives the time at which the last of them has left."""
        self.carried += size
        self._free_at = max(self._free_at, now) + 8 * size / self.bits_a_second
        return self._free_at


class SlowLink:
    """A slow way to a local port. A new connection costs one round trip more, for its handshake."""

    def __init__(self, port: int, round_trip: float, down: float, up: float) -> None:
        self._port, self._round_trip = port, round_trip
        self.down, self.up = Direction(down), Direction(up)
        self._listening = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self) -> Self:
        self._thread.start()
        self._listening.wait()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    async def _serve(self) -> None:
        self._loop, self._closing = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connect, "127.0.0.1")
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
        self._listening.set()
        await self._closing.wait()
        server.close()

    async def _connect(self, asking: asyncio.StreamReader, answered: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.sleep(self._round_trip)
            answering, asked = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                self._carry(asking, asked, self.up), self._carry(answering, answered, self.down)
            )

    async def _carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, way: Direction) -> None:
        try:
            while packet := await source.read(PACKET):
                gone = way.send(len(packet), self._loop.time())
                self._loop.call_at(gone + self._round_trip / 2, sink.write, packet)
                await asyncio.sleep(gone - self._loop.time() - _QUEUED_AHEAD)
        finally:
            self._loop.call_later(self._round_trip, sink.close)
