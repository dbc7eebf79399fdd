"""``clew boards``."""

import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from clew.cli import app
from clew.enigma.boards.board import Board
from clew.enigma.boards.fairness import measure
from clew.enigma.boards.sets import check_set, read_set, shipped_set
from tests.enigma.sample_sets import as_file, rungs, with_boards

SOUND = as_file(shipped_set(7))
HOLED = as_file(with_boards(Board(name="Holed", tracks=rungs(2).tracks[1:])))
MISSPELT = as_file(with_boards(Board(tracks=("A1 7A",))))
HOPELESS = as_file(with_boards(rungs(2), rungs(3), rungs(4)))


@pytest.fixture
def boards(tmp_path):
    """Runs the command. Bytes among the arguments stand for a file that holds them."""

    def run(*arguments, charset="utf-8"):
        words = []
        for number, argument in enumerate(arguments):
            if isinstance(argument, bytes):
                (tmp_path / f"{number}.json").write_bytes(argument)
                argument = str(tmp_path / f"{number}.json")
            words.append(argument)
        return CliRunner(charset).invoke(app, ["boards", *words], catch_exceptions=False)

    return run


def test_show_prints_the_standard_set_as_a_board_file(boards):
    result = boards("show", "--json")
    assert json.loads(result.stdout)["format"] == 1
    assert read_set(result.stdout_bytes) == shipped_set(13)


def test_show_prints_a_file_back_on_one_line(boards):
    [line] = boards("show", SOUND, "--json").stdout.splitlines()
    assert json.loads(line) == json.loads(SOUND)


@pytest.mark.parametrize(("charset", "ink"), [("utf-8", "━━"), ("ascii", "--")])
def test_show_draws_every_board_in_what_the_terminal_has(boards, charset, ink):
    drawn = boards("show", "--rows", "7", charset=charset).stdout
    assert ink in drawn
    assert all(board.name in drawn for board in shipped_set(7).boards)


@pytest.mark.parametrize(("data", "status"), [(HOPELESS, 0), (HOLED, 1), (MISSPELT, 2)], ids=range(3))
def test_show_draws_any_boards_that_are_well_laid_out(boards, data, status):
    result = boards("show", data)
    assert result.exit_code == status
    assert ("━━" in result.stdout) == (status == 0)


def test_check_gives_both_measures(boards):
    result, fairness = boards("check", SOUND, "--json"), measure(shipped_set(7))
    report = json.loads(result.stdout)
    assert (result.exit_code, report["playable"], report["problems"]) == (0, True, [])
    assert report["start_gap"] == pytest.approx(fairness.start_gap, abs=1e-4)
    assert report["length_ratio"] == pytest.approx(fairness.length_ratio, abs=1e-4)
    assert f"Length ratio: {fairness.length_ratio:.2f}" in boards("check", SOUND).stdout


def test_check_names_the_board_and_square_at_fault(boards):
    result = boards("check", HOLED, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["playable"], report["start_gap"]) == (1, False, None)
    assert report["problems"] == [{"code": "layout", "message": "Board 0 (Holed): A1 is on no track (E2)."}]


def test_check_gives_a_line_for_each_file_and_the_highest_status(boards):
    result = boards("check", MISSPELT, HOPELESS, "no-such-file.json", SOUND, "--json")
    reports = [json.loads(line) for line in result.stdout.splitlines()]
    assert [report.get("playable", [*report]) for report in reports] == [["error"], False, ["error"], True]
    assert result.exit_code == 2


@pytest.mark.parametrize("command", ["new", "show"])
def test_a_row_count_out_of_range_is_a_wrong_call(boards, command):
    result = boards(command, "--rows", "6", "--json")
    assert result.exit_code == 2
    assert "7 to 19 rows" in json.loads(result.stdout)["error"]


def test_new_gives_the_same_set_for_a_seed_in_any_process_and_shows_progress_apart():
    command = [sys.executable, "-m", "clew", "boards", "new", "--rows", "7", "--seed", "3", "--json"]
    one, other = (
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": salt}, capture_output=True, check=True)
        for salt in "12"
    )
    assert one.stdout == other.stdout
    check_set(read_set(one.stdout))
    assert b"100%" in one.stderr


def test_rows_are_refused_beside_a_file_which_has_its_own(boards):
    result = boards("show", SOUND, "--rows", "9")
    assert (result.exit_code, "its own rows" in result.output) == (2, True)
