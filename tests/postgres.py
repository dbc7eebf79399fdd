"""A throwaway PostgreSQL on loopback."""

import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.needs import unprivileged
from tests.serving import eventually, free_port


class Postgres:
    """A server with a temporary folder and a password of its own, which a test may crash and start again."""

    def __init__(self, programs):
        self.programs = programs
        self.port = free_port()
        self.password = secrets.token_hex(12)
        self.folder = Path(tempfile.mkdtemp(prefix="clew-postgres-"))
        self.process = None

    def __enter__(self):
        (self.folder / "password").write_text(self.password)
        if owner := unprivileged():
            for path in self.folder, self.folder / "password":
                shutil.chown(path, owner["user"], owner["group"])
        options = "--username=clew", "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--no-sync"
        assert self._run("initdb", f"--pwfile={self.folder / 'password'}", *options).wait() == 0, self.log
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def url(self, database):
        return f"postgresql://clew:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty database."""
        self.start()
        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        """Returns once it answers. Without fsync it survives its own crash, though not the machine's."""
        if self.process is None:
            settings = "listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off"
            self.process = self._run("postgres", f"--port={self.port}", *(f"--{each}" for each in settings))
            eventually(self._answers, 60)

    def crash(self):
        """Stops with no goodbye and no checkpoint."""
        if self.process:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()
        self.process = None

    def _run(self, program, *options):
        command = [self.programs / program, "-D", self.folder / "data", *options]
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(command, stdout=log, stderr=log, **unprivileged())

    def _answers(self):
        assert self.process.poll() is None, self.log
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True
