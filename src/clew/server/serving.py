"""Starts the uvicorn server, prints its address, and stops it cleanly.

Uvicorn's version is capped, since its manual has no way to do three things. `Server` extends its class, to
add a listener while it runs. `hosting/deadlines.py` extends its HTTP protocol, to time a request's headers.
`sockets/connection.py` joins its lists of connections and tasks, to be closed when it stops.
"""

import asyncio
import gc
import logging
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing, suppress
from importlib.util import find_spec

import uvicorn
from msgspec import Struct

from clew.club.club import Club
from clew.club.notices.delivery import DEFAULT_CONTACT
from clew.club.notices.notifier import Notifier
from clew.club.tables.pruning import keep_pruning
from clew.errors import ClewError
from clew.i18n import catalogue
from clew.server.app import create_app
from clew.server.hosting import open_files, windows_loop
from clew.server.hosting.deadlines import PauseHeaderClock, TimedHttpProtocol
from clew.server.hosting.network import EVERYWHERE, Network, is_loopback, listen
from clew.server.hosting.proxies import BehindProxies
from clew.server.hosting.tunnel import find_cloudflared
from clew.server.limits import Limits
from clew.server.routes.kits import Printer
from clew.server.sockets.connection import Connection
from clew.store import Store


class Settings(Struct, frozen=True, kw_only=True):
    """The options of ``clew serve``."""

    host: str = "127.0.0.1"
    ports: range = range(1)
    database: str | None = None
    browser: bool = False
    scale_limits: float = 1
    share: bool = False
    public_url: str | None = None
    most_bytes: int | None = None
    prune_days: int | None = None
    metrics: tuple[str, int] | None = None  #: The host and port to serve them on.
    push_contact: str | None = None


class Server(uvicorn.Server):
    """Uvicorn serving a club, and able to take on more listening sockets while it runs."""

    def __init__(
        self, club: Club, listener: socket.socket, limits: Limits, printer: Printer, settings: Settings
    ) -> None:
        self._club = club
        self._settings = settings
        self._listener = listener
        host, port = listener.getsockname()[:2]
        self.network = Network(host, port, self._add_listener, public_url=settings.public_url)
        contact = settings.push_contact or DEFAULT_CONTACT
        self._notifier = Notifier(club, contact) if find_spec("pywebpush") else None
        config = uvicorn.Config(
            PauseHeaderClock(
                BehindProxies(
                    create_app(club, self.network, limits, printer, self._notifier), self.network.tunnel
                )
            ),
            proxy_headers=False,
            http=TimedHttpProtocol,
            ws=Connection,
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
            jobs = [asyncio.create_task(open_files.warn_when_exhausted())]
            if self._notifier:
                jobs.append(asyncio.create_task(self._notifier.run()))
            if self._settings.share:
                jobs.append(asyncio.create_task(self._share()))
            if days := self._settings.prune_days:
                jobs.append(asyncio.create_task(keep_pruning(self._club.store, days)))
            with closing(self.network.tunnel):
                await self.serve([self._listener])
            for job in jobs:
                job.cancel()

    async def _share(self) -> None:
        """Without its link, the server goes on for those who are near."""
        try:
            await self.network.tunnel.open()
        except ClewError as error:
            print(error, file=sys.stderr, flush=True)

    async def _add_listener(self, listener: socket.socket) -> None:
        listening = self.servers
        await self.startup([listener])
        self.servers = [*listening, *self.servers]


def run(settings: Settings, printer: Printer) -> None:
    """What ``clew serve`` does."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # A service manager's stop is as Ctrl+C.
    open_files.raise_limit()
    catalogue()  # Read now, so that errors can still be worded when no more files can be opened.
    if settings.share:
        find_cloudflared()
    with ExitStack() as stack:
        listener = stack.enter_context(listen(settings.host, settings.ports))
        store = stack.enter_context(closing(Store(settings.database, settings.most_bytes)))
        stack.enter_context(suppress(KeyboardInterrupt))
        club, limits = Club(store), Limits(settings.scale_limits)
        if settings.metrics:
            from clew.server.hosting.metrics import serving_metrics

            stack.enter_context(serving_metrics(club, limits, *settings.metrics))
        server = Server(club, listener, limits, printer, settings)
        _print_addresses(server.network, settings)
        if settings.browser:
            threading.Thread(target=webbrowser.open, args=[server.network.own_link], daemon=True).start()
        _keep_pauses_short()
        server.serve_until_stopped()


def _print_addresses(network: Network, settings: Settings) -> None:
    print(f"Clew is at {network.own_link}")
    if network.host in EVERYWHERE:
        phones = " or ".join(network.links())
        print(f"Phones on this network: {phones}" if phones else "This computer is not on a network yet.")
    elif is_loopback(network.host) and not (settings.share or settings.public_url):
        print("Only this computer can reach it. Use --lan for phones here, or --share for friends far away.")
    if settings.public_url:
        print(f"Friends anywhere: {settings.public_url}")
    if settings.share:
        print("Opening a public link through cloudflared.")
    print("Press Ctrl+C to stop. Games are kept.", flush=True)


def _keep_pauses_short() -> None:
    """Tunes the interpreter for one event loop that every table waits for."""
    gc.freeze()
    # A collection holds up every table. So young objects are looked at in small lots, and old ones seldom.
    gc.set_threshold(3_000, 0, 400)
    # A commit gives up the interpreter for every row, and each time would wait 5 ms to get it back.
    sys.setswitchinterval(0.0005)
