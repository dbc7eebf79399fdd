"""A real `clew serve` process on loopback."""

import re
import socket
import subprocess
import sys
import threading
import time

import httpx


class Served:
    """A server that a test starts, and may kill and start again on the same port and database."""

    def __init__(self, database, *options, command=(sys.executable, "-m", "clew"), cwd=None):
        self.command = [*command, "serve", "--db", str(database), *options]
        self.cwd = cwd
        self.port = 0
        self.log = ""  # All that it and its workers have written to stderr, in all its lives.
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            cwd=self.cwd,
        )
        self._logging = threading.Thread(target=self._keep_log, args=[self.process.stderr], daemon=True)
        self._logging.start()
        self.url = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.port = httpx.URL(self.url).port
        assert self.health().status_code == 200

    def health(self):
        return httpx.get(self.url + "healthz", timeout=30, trust_env=False, verify=False)

    def kill(self):
        """As `kill -9`. Every worker holds the server's stderr open, so its end shows that none is left."""
        self.process.kill()
        self.process.wait()
        self._logging.join(30)
        assert not self._logging.is_alive(), "A worker outlived its server."
        self.process.stdout.close()

    def _keep_log(self, stream):
        with stream:
            for line in stream:
                self.log += line
                sys.stderr.write(line)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def clew_with(constants):
    """The command for a Clew in which some constants, by full name, have other values."""
    lines = [f"import {name.rpartition('.')[0]}; {name} = {value!r}" for name, value in constants.items()]
    return sys.executable, "-c", "\n".join([*lines, "from clew.cli import main; main()"])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(check, seconds=20):
    """What `check` returns, once that is true."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result
