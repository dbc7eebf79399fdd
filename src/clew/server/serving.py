"""Starts the uvicorn server, prints its address, and stops it cleanly."""

import asyncio
import gc
import logging
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress

import uvicorn

from clew.club.club import Club
from clew.i18n import catalogue
from clew.server import open_files, windows_loop
from clew.server.app import create_app
from clew.server.limits import Limits
from clew.server.network import EVERYWHERE, Network, is_loopback, link, listen
from clew.server.routes.kits import Printer
from clew.server.web import LARGEST_MESSAGE
from clew.server.websocket_protocol import WebSocketProtocol
from clew.store import Store

#: A socket is pinged this often, and has as long again to answer.
SECONDS_BETWEEN_PINGS = 10.0


class Server(uvicorn.Server):
    """Uvicorn serving a club, and able to take on more listening sockets while it runs."""

    def __init__(self, club: Club, listener: socket.socket, limits: Limits, printer: Printer) -> None:
        self._club = club
        self._listener = listener
        host, port = listener.getsockname()[:2]
        self.network = Network(host, port, self._add_listener)
        config = uvicorn.Config(
            create_app(club, self.network, limits, printer),
            ws=WebSocketProtocol,
            ws_max_size=LARGEST_MESSAGE,
            ws_ping_interval=SECONDS_BETWEEN_PINGS,
            ws_ping_timeout=SECONDS_BETWEEN_PINGS,
            ws_per_message_deflate=False,
            lifespan="off",
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    def serve_until_stopped(self) -> None:
        """Serves until Ctrl+C, a signal to end, or `should_exit`."""
        new_loop = self.config.get_loop_factory()
        if sys.platform == "win32":
            new_loop = windows_loop.new_loop
        # Signals are held from before the club starts until it has stopped, so that none lands inside a task.
        with self.capture_signals(), asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(self._serve_club())

    async def _serve_club(self) -> None:
        async with self._club.running():
            warning = asyncio.create_task(open_files.warn_when_exhausted())
            await self.serve([self._listener])
            warning.cancel()

    async def _add_listener(self, listener: socket.socket) -> None:
        listening = self.servers
        await self.startup([listener])
        self.servers = [*listening, *self.servers]


def run(
    host: str,
    ports: range,
    lan: bool,
    database: str | None,
    browser: bool,
    scale: float,
    printer: Printer,
) -> None:
    """What ``clew serve`` does."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    # A client's bad frame closes its socket, and is not worth uvicorn's traceback.
    logging.getLogger("uvicorn.error").addFilter(lambda record: "Invalid UTF-8" not in str(record.msg))
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # A service manager's stop is as Ctrl+C.
    open_files.raise_limit()
    catalogue()  # Read now, so that errors can still be worded when no more files can be opened.
    listener = listen(EVERYWHERE[0] if lan and is_loopback(host) else host, ports)
    with listener, closing(Store(database)) as store, suppress(KeyboardInterrupt):
        server = Server(Club(store), listener, Limits(scale), printer)
        network = server.network
        address = link("127.0.0.1" if network.host in EVERYWHERE else network.host, network.port)
        print(f"Clew is at {address}")
        if network.host in EVERYWHERE:
            phones = " or ".join(network.links())
            print(f"Phones on this network: {phones}" if phones else "This computer is not on a network yet.")
        elif is_loopback(network.host):
            print("Only this computer can reach it. To let phones in, use --lan or the button in the lobby.")
        print("Press Ctrl+C to stop. Games are kept.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        _reduce_gc_frequency()
        server.serve_until_stopped()


def _reduce_gc_frequency() -> None:
    """Makes collections rare. A move leaves no cycles, and a full collection holds up every table."""
    gc.freeze()
    gc.set_threshold(20_000, 3, 3)
