"""A public address for this server, through a quick tunnel of the ``cloudflared`` on the path."""

import asyncio
import logging
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from clew.errors import ClewError
from clew.i18n import excerpt, say
from clew.server.hosting import child

logger = logging.getLogger("clew")

SECONDS_TO_OPEN = 60.0
#: Errors name the service's own address, which is no tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_CONNECTED = "Registered tunnel connection"


def find_cloudflared() -> str:
    """The program's path. Raises `ClewError`, which says how to install it."""
    if program := shutil.which("cloudflared"):
        return program
    raise ClewError("tunnel.no-program", system=sys.platform)


class Tunnel:
    """Closed until it is opened. If the program ends by itself, it is lost, and can be opened again."""

    def __init__(self, local_address: str) -> None:
        self.state: Literal["closed", "opening", "open", "lost"] = "closed"
        self.link: str | None = None
        self._local_address = local_address.removesuffix("/")
        self._process: subprocess.Popen[str] | None = None
        self._opening = asyncio.Lock()

    async def open(self) -> None:
        """Waits until the link can be reached. Raises `ClewError` with the program's last words if not."""
        async with self._opening:
            if self.state == "open":
                return
            try:
                await self._start(find_cloudflared())
            except BaseException:
                self.close()
                raise
            print(f"Friends anywhere: {self.link}\n{say('tunnel.terms')}", flush=True)

    def close(self) -> None:
        """Ends the program."""
        if self._process and self._process.stdin:
            self._process.stdin.close()
        self._process, self.state, self.link = None, "closed", None

    async def _start(self, program: str) -> None:
        loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()
        self.state = "opening"

        def hear(line: str | None) -> None:
            if self._process is not process or self.state == "opening":
                lines.put_nowait(line)
            elif line is None:
                self.close()
                self.state = "lost"
                logger.warning("%s", say("tunnel.lost"))

        folder = TemporaryDirectory(prefix="clew-")
        self._process = process = _spawn(program, self._local_address, Path(folder.name, "config.yml"))
        reader = threading.Thread(
            target=_read,
            args=(process, folder, lambda line: loop.call_soon_threadsafe(hear, line)),
            daemon=True,
        )
        reader.start()
        self.link = await _connected_address(lines) + "/"
        self.state = "open"
        while not lines.empty():  # It may have ended at once.
            hear(lines.get_nowait())


def _spawn(program: str, local_address: str, config: Path) -> subprocess.Popen[str]:
    config.touch()  # An empty one, since a user's own can break a quick tunnel.
    command = program, "tunnel", "--url", local_address, "--config", str(config), "--no-autoupdate"
    return subprocess.Popen(
        [sys.executable, "-I", child.__file__, *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    )


def _read(
    process: subprocess.Popen[str], folder: TemporaryDirectory[str], hear: Callable[[str | None], object]
) -> None:
    """Passes on each line of the program's log, and then None. It runs in a thread."""
    assert process.stderr
    with folder, process, suppress(RuntimeError):  # The event loop has closed.
        for line in process.stderr:
            hear(line)
        hear(None)


async def _connected_address(lines: asyncio.Queue[str | None]) -> str:
    """The address in the log, once the log also says that the tunnel is connected."""
    address, connected, last = "", False, ""
    try:
        async with asyncio.timeout(SECONDS_TO_OPEN):
            while (line := await lines.get()) is not None:
                if found := _ADDRESS.search(line):
                    address = found[0]
                connected, last = connected or _CONNECTED in line, line.strip() or last
                if address and connected:
                    return address
    except TimeoutError:
        raise ClewError("tunnel.too-slow", seconds=SECONDS_TO_OPEN, said=excerpt(last, 200)) from None
    raise ClewError("tunnel.failed", said=excerpt(last, 200))
