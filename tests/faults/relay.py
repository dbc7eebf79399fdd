"""A wire between a server and its PostgreSQL, which a test can cut or jam at a chosen moment."""

import socket
import threading
from contextlib import suppress

from sqlalchemy import make_url


class Relay:
    """Passes bytes along on loopback. `url` names the database as reached through it."""

    def __init__(self, database):
        url = make_url(database)
        self._database = url.host, url.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = url.set(port=self._listener.getsockname()[1]).render_as_string(hide_password=False)
        self.flowing = threading.Event()  # While this is clear, connections stay open and nothing passes.
        self.flowing.set()
        self.deaf = False  # Whether notifications are lost.
        self.sprung = threading.Event()
        self._trap = None
        self._sockets = []
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self, mark, when):
        """Cuts the server off from the next transaction with these bytes, "before" or "after" its commit.

        PostgreSQL is not told, as when a cable is pulled.
        """
        self.sprung.clear()
        self._trap = mark, when

    def _accept(self):
        with suppress(OSError):
            while True:
                server, _ = self._listener.accept()
                database = socket.create_connection(self._database)
                self._sockets += server, database
                for end in server, database:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                doomed = threading.Event()
                for work in self._ask, self._answer:
                    threading.Thread(target=work, args=[server, database, doomed], daemon=True).start()

    def _ask(self, server, database, doomed):
        when = None
        for data in self._chunks(server):
            if (trap := self._trap) and trap[0] in data:
                when, self._trap = trap[1], None
            if when and b"COMMIT" in data:
                if when == "before":
                    return self._spring(server)
                doomed.set()
            with suppress(OSError):
                database.sendall(data)
        return _hang_up(database)

    def _answer(self, server, database, doomed):
        for data in self._chunks(database):
            if doomed.is_set():
                return self._spring(server)
            if not (self.deaf and data.startswith(b"A")):
                with suppress(OSError):
                    server.sendall(data)
        return _hang_up(server)

    def _chunks(self, end):
        with suppress(OSError):
            while data := end.recv(1 << 16):
                self.flowing.wait()
                yield data

    def _spring(self, server):
        _hang_up(server)
        self.sprung.set()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.flowing.set()
        for end in self._listener, *self._sockets:
            _hang_up(end)
            end.close()


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
