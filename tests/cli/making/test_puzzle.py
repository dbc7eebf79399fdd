"""``clew puzzle``."""

import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from clew.cli import app
from clew.enigma.boards.sets import read_laid_out_set
from tests.paper.pages import pages


def run(*words):
    return CliRunner().invoke(app, ["puzzle", *words])


def test_a_puzzle_is_a_board_file_with_a_par():
    printed = run("new", "--json").stdout
    assert set(json.loads(printed)) == {"format", "rows", "boards", "par"}
    assert len(read_laid_out_set(printed.encode()).boards) == 3


def test_a_seed_gives_the_same_puzzle_in_any_process():
    command = [sys.executable, "-m", "clew", "puzzle", "new", "--seed", "7", "--json"]
    elsewhere = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "1"}, text=True)
    assert (
        elsewhere == run("new", "--seed", "7", "--json").stdout != run("new", "--seed", "-7", "--json").stdout
    )


def test_the_solution_is_shown_only_when_asked_for():
    assert "Amber: A7" not in run("new", "--level", "2").stdout
    assert "Amber: A7" in run("new", "--level", "2", "--solution").stdout


def test_an_unknown_level_is_refused():
    result = run("new", "--level", "11", "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (
        2,
        {"error": "A puzzle’s level is from 1 to 10."},
    )


def test_sheets_are_written_to_a_pdf(tmp_path):
    assert run("new", "--level", "2", "--count", "4", "-o", str(tmp_path / "p.pdf")).exit_code == 0
    assert len(pages((tmp_path / "p.pdf").read_bytes())) == 4


@pytest.mark.parametrize(
    "words", ["--count 2", "--json --solution", "--level 0 -o p.pdf", "-o nowhere/p.pdf"]
)
def test_a_wrong_call_is_refused_and_writes_nothing(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("new", *words.split()).exit_code == 2
    assert not list(tmp_path.iterdir())
