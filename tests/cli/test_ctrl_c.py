"""Ctrl+C at chosen moments of start-up. Each process sends it to itself, so nothing is timed."""

import os
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals to send")

#: The import makes another error of it, as an extension module or a descriptor's `__set_name__` does.
IN_AN_IMPORT = """
class Finder:
    def find_spec(self, name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError(name) from None
sys.meta_path.insert(0, Finder())
"""
IN_THE_FIRST_IMPORT = """
class Finder:
    def find_spec(self, name, *_):
        if name not in ("clew", "clew.__main__", "clew.cli"):
            sys.meta_path.remove(self)
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Finder())
"""
IN_A_CALL = """
import {module} as module
called = module.{function}
module.{function} = lambda *args, **kwargs: (signal.raise_signal(signal.SIGINT), called(*args, **kwargs))[1]
"""
IN_A_WORKER = """
import os, signal, sys
if "--multiprocessing-fork" in sys.orig_argv:
    os.kill(os.getpid(), signal.SIGINT)
"""
CLEW = "import runpy; runpy.run_module('clew', run_name='__main__')"


def python(code, *words, cwd):
    usual = "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler)"
    path = os.pathsep.join(filter(None, [str(cwd), os.environ.get("PYTHONPATH")]))
    command, environment = (
        [sys.executable, "-c", f"{usual}\n{code}", *words],
        os.environ | {"PYTHONPATH": path},
    )
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=60)
    return result.returncode, result.stderr


@pytest.mark.parametrize(
    ("command", "module"),
    [
        ("--help", "typer"),
        ("maze new", "clew.game"),
        ("serve --port 0 --db clew.db", "uvicorn"),
        ("db backup copy.db --db clew.db", "sqlalchemy"),
    ],
)
def test_ctrl_c_during_an_import_is_quiet(command, module, tmp_path):
    assert python(IN_AN_IMPORT.format(module=module) + CLEW, *command.split(), cwd=tmp_path) == (130, "")


def test_ctrl_c_in_the_first_import_after_the_entry_point_is_quiet(tmp_path):
    code = f"import runpy\n{IN_THE_FIRST_IMPORT}{CLEW}"
    assert python(code, "--help", cwd=tmp_path) == (130, "")


@pytest.mark.parametrize(
    ("module", "function", "status"),
    [
        ("clew.cli.commands", "run", 130),
        ("clew.store.database", "_migrate", 130),
        ("clew.club.club", "Club._beat", 0),
        ("clew.server.serving", "Server.startup", 0),
    ],
)
def test_ctrl_c_while_a_server_starts_is_quiet(module, function, status, tmp_path):
    code = IN_A_CALL.format(module=module, function=function) + CLEW
    assert python(code, "serve", "--port", "0", "--db", "clew.db", cwd=tmp_path) == (status, "")


def test_ctrl_c_while_python_exits_is_quiet(tmp_path):
    code = f"import atexit; atexit.register(signal.raise_signal, signal.SIGINT); {CLEW}"
    assert python(code, "--help", cwd=tmp_path) == (-signal.SIGINT, "")


@pytest.mark.parametrize(
    "code",
    [
        "from clew.lab.parallel import map_in_order; assert list(map_in_order(abs, 2, 2)) == [0, 1]",
        "import asyncio; from clew.club.workers import Workers; asyncio.run(Workers(1).run(abs, -1))",
    ],
)
def test_a_worker_that_is_starting_leaves_ctrl_c_to_its_parent(code, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(IN_A_WORKER)
    assert python(code, cwd=tmp_path) == (0, "")
