"""A real `clew serve` process on loopback."""

import re
import subprocess
import sys
import time

import httpx


class Served:
    """A server that a test starts, and may kill and start again on the same port and database."""

    def __init__(self, database, *options, command=(sys.executable, "-m", "clew"), cwd=None):
        self.command = [*command, "serve", "--db", str(database), *options]
        self.cwd = cwd
        self.port = 0
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)], stdout=subprocess.PIPE, text=True, cwd=self.cwd
        )
        self.url = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.port = httpx.URL(self.url).port
        assert httpx.get(self.url + "healthz", timeout=30, trust_env=False).status_code == 200

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def eventually(check, seconds=20):
    """What `check` returns, once that is true."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result
