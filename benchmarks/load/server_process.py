"""Runs `clew serve` on loopback, and reads its CPU time and memory from Linux's /proc."""

import asyncio
import json
import os
import re
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, Self

HOST = "127.0.0.1"


class ServerProcess:
    """A server that answers requests. Leaving the `with` block is a ``kill -9``."""

    def __init__(self, database: Path) -> None:
        options = "--host", HOST, "--port", "0", "--db", str(database), "--scale-limits", "1000"
        self._process = subprocess.Popen(
            [sys.executable, "-m", "clew", "serve", *options], stdout=subprocess.PIPE, text=True
        )
        assert self._process.stdout
        said = re.search(r":(\d+)/", self._process.stdout.readline())
        if said is None:
            raise SystemExit("The server did not start.")
        self.port = int(said[1])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._process:
            self.kill()

    def kill(self) -> None:
        """Ends the server with no chance to tidy up. Its workers follow it."""
        self._process.kill()

    def api(self, cookie: str, path: str, body: object = None) -> Any:
        """The answer to a GET, or to a POST if there is a body. None if there is no such thing."""
        with closing(HTTPConnection(HOST, self.port, timeout=60)) as connection:
            method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
            connection.request(method, f"/api/{path}", data, {"cookie": cookie})
            response = connection.getresponse()
            answer = json.load(response)
        if response.status >= 400 and response.status != 404:
            raise SystemExit(f"The server refused {path}: {answer}")
        return None if response.status == 404 else answer

    async def post(self, cookie: str, path: str, body: bytes) -> tuple[int, bytes]:
        """The status and body of the answer to a POST. Unlike `api`, it holds up no other client."""
        reader, writer = await asyncio.open_connection(HOST, self.port)
        with closing(writer):
            headers = f"host: {HOST}\r\ncookie: {cookie}\r\ncontent-length: {len(body)}\r\nconnection: close"
            writer.write(f"POST /api/{path} HTTP/1.1\r\n{headers}\r\n\r\n".encode() + body)
            head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
        return int(head.split()[1]), answer

    def cpu_seconds(self) -> float:
        """User and system time so far, of all threads and workers, those that have ended too."""
        return sum(sum(map(int, stat[11:15])) for stat in self._stats()) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> list[float]:
        """The resident memory of each process, the server's first. Pages that they share count each time."""
        return [int(stat[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6 for stat in self._stats()]

    def _stats(self) -> list[list[str]]:
        """The fields that follow the name in /proc/PID/stat, for the server and each of its children."""
        stats = {}
        for path in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                stats[int(path.parent.name)] = path.read_text().rpartition(")")[2].split()
        server = self._process.pid
        return [stats[server], *(stat for stat in stats.values() if int(stat[1]) == server)]
