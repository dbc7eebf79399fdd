"""A socket to a table that connects again by itself, and sends a request until it is settled."""

import logging
import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any
from urllib.parse import urlsplit

import msgspec
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from clew.errors import MalformedError
from clew.lab.live.messages import Reply, Table, read

#: The seconds for which a lost server is tried again, and those between two tries.
PATIENCE, _RETRY_SECONDS = 600, 1
_LEAVING_SECONDS = 3
_LARGEST_MESSAGE = 16_000_000
_LOST = OSError, WebSocketException
_THIS_MACHINE = "localhost", "127.0.0.1", "::1"

#: The library would print a traceback for a lost connection, which is reported here in a sentence.
_SILENT = logging.Logger("clew.join", logging.CRITICAL)


class Connection:
    """One player at one table. Its secret lasts as long as it does, and so it comes back to the same seat."""

    table: Table  #: The latest view.

    def __init__(self, address: str, tell: Callable[[str], None]) -> None:
        self._address = address
        self._host = urlsplit(address).hostname
        self._tell = tell
        self._cookie = {"Cookie": f"clew={secrets.token_urlsafe(24)}"}
        self._cleanup = ExitStack()
        try:
            self._open()
        except _LOST as error:
            raise MalformedError(f"No Clew server at {self._host} answers that link: {error}") from None

    def wait(self) -> None:
        """Waits until the table may have changed."""
        try:
            self._receive()
        except _LOST:
            self._reconnect()

    def ask(self, kind: str, **details: Any) -> Reply:
        """Makes a request, and gives its reply. It keeps its id when it is sent again, so it acts once."""
        request = _request(kind, details)
        while True:
            try:
                if (reply := self._exchange(request)).type != "pending":
                    return reply
                time.sleep(_RETRY_SECONDS)
            except _LOST:
                self._reconnect()

    def close(self, *last_requests: str) -> None:
        """Closes the socket, after some requests that are not worth a long wait."""
        with self._cleanup, suppress(MalformedError, *_LOST):
            for kind in last_requests:
                self._exchange(_request(kind, {}), _LEAVING_SECONDS)

    def _open(self) -> None:
        """Connects, and reads as far as the first view."""
        self._cleanup.close()
        opening = connect(
            self._address,
            additional_headers=self._cookie,
            proxy=None if self._host in _THIS_MACHINE else True,
            close_timeout=_LEAVING_SECONDS,
            max_size=_LARGEST_MESSAGE,
            max_queue=None,  # With a full queue it would stop answering pings while the bot thinks.
            logger=_SILENT,
        )
        self._socket: ClientConnection = self._cleanup.enter_context(opening)
        try:
            while self._receive().type != "view":
                pass
        except BaseException:
            self._cleanup.close()
            raise

    def _reconnect(self) -> None:
        self._tell("The connection was lost. Trying again.")
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            time.sleep(_RETRY_SECONDS)
            with suppress(*_LOST):
                self._open()
                self._tell("Connected again.")
                return
        raise MalformedError(f"The server at {self._host} has not come back in {PATIENCE // 60} minutes.")

    def _exchange(self, request: dict[str, Any], timeout: float | None = None) -> Reply:
        self._socket.send(msgspec.json.encode(request), text=True)
        while (reply := self._receive(timeout)).id != request["id"]:
            pass
        return reply

    def _receive(self, timeout: float | None = None) -> Reply:
        """The next message. A view is kept, and a refusal of the socket itself is raised."""
        message = self._socket.recv(timeout)
        reply = read(message, Reply)
        if reply.type == "view":
            self.table = read(message, Table)
        elif reply.type == "refused" and not reply.id:
            raise MalformedError(reply.message)
        elif reply.type == "pending" and reply.id is None:
            raise ConnectionError(reply.message)
        return reply


def _request(kind: str, details: dict[str, Any]) -> dict[str, Any]:
    return {"type": kind, "id": secrets.token_hex(8), **details}
