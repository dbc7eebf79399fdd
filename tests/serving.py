"""A real `clew serve` process on loopback."""

import re
import socket
import subprocess
import sys
import threading
import time

import httpx

from tests.forked import CAN_FORK, Forked

#: The `command` for a server that has to start, and end, just as a user's does.
AFRESH = sys.executable, "-m", "clew"


class Served:
    """A server that a test starts, and may kill and start again on the same port and database.

    It is forked, and first runs the Python in `prepare`, unless a `command` says how to start Clew.
    """

    def __init__(self, database, *options, prepare="", command=None, cwd=None):
        self._arguments = ["serve", "--db", str(database), *options]
        self._command = command or (None if CAN_FORK else afresh_after(prepare))
        self._prepare, self._cwd = prepare, cwd
        self.port = 0
        self.log = ""  # All that it and its workers have written to stderr, in all its lives.
        self.start()

    def start(self):
        arguments = [*self._arguments, "--port", str(self.port)]
        if self._command:
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
            self.process = subprocess.Popen([*self._command, *arguments], cwd=self._cwd, **pipes)
        else:
            self.process = Forked(arguments, self._prepare)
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


def setting(constants):
    """The Python that gives some constants, by full name, other values."""
    return "\n".join(
        f"import {name.rpartition('.')[0]}; {name} = {value!r}" for name, value in constants.items()
    )


def afresh_after(prepare):
    """The `command` for a Clew that starts only after some Python has run."""
    return sys.executable, "-c", f"{prepare}\nfrom clew.cli import main; main()"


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
