"""A command imports only what it needs."""

import subprocess
import sys

import pytest

import clew

HEAVY = {
    *("numpy", "rapidfuzz", "simplemma", "openpyxl"),
    *("starlette", "uvicorn", "websockets", "sqlalchemy", "alembic", "psycopg"),
    *("textual", "reportlab", "segno", "pettingzoo", "gymnasium"),
}


def imported(code, *words, cwd=None):
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    command = [sys.executable, "-c", f"{listing}; {code}", *words]
    return set(subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stderr.split())


@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "maze new",
        "maze check maze.txt",
        "boards show",
        "puzzle new",
        "replay game.json",
        "simulate enigma --bots greedy,greedy --games 1",
    ],
)
def test_help_and_the_small_commands_import_nothing_heavy(command, tmp_path):
    clew.save(clew.new_maze(seed=1), tmp_path / "maze.txt")
    clew.save(clew.new_game("enigma", seed=1).record(), tmp_path / "game.json")
    modules = imported("from clew.cli import main; main()", *command.split(), cwd=tmp_path)
    assert "clew.cli" in modules
    assert not modules & HEAVY


def test_importing_clew_imports_nothing_else_of_it():
    assert {name for name in imported("import clew") if name.startswith(("clew", "msgspec"))} == {"clew"}


def test_the_whole_public_api_imports_nothing_heavy():
    assert not imported("from clew import *") & HEAVY
