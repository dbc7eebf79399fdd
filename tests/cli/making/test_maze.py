"""``clew maze``."""

import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from clew.cli import app
from tests.minotaur.drawn import FORK, LEGAL

NO_ENDS = "+-+-+\n|   |\n+-+-+"


def clew_maze(*arguments):
    return CliRunner().invoke(app, ["maze", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def files(tmp_path):
    def write(*drawings):
        paths = [tmp_path / f"{number}.txt" for number in range(len(drawings))]
        for path, drawing in zip(paths, drawings, strict=True):
            path.write_text(drawing, encoding="utf-16")
        return paths

    return write


def lines_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("options", "size"),
    [("", (9, 9)), ("--size 5 --level hard", (5, 5)), ("--size 6 --width 12 --level easy", (12, 6))],
)
def test_a_new_maze_passes_the_check(files, options, size):
    result = clew_maze("check", *files(clew_maze("new", "--seed", 1, *options.split()).stdout), "--json")
    (report,) = lines_of(result)
    assert (result.exit_code, report["legal"], (report["width"], report["height"])) == (0, True, size)


@pytest.mark.parametrize("options", ["--size 4", "--size 33", "--height 0", "--level fiendish"])
def test_a_size_or_level_that_does_not_exist_is_a_wrong_call(options):
    result = clew_maze("new", *options.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert "5 to 32" in result.stderr or "fiendish" in result.stderr


def test_a_seed_gives_the_same_maze_and_rating_in_any_process(tmp_path):
    def output(hash_seed, *arguments):
        command = [sys.executable, "-m", "clew", "maze", *arguments, "--seed", "7"]
        return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed})

    drawing = output("1", "new", "--level", "medium")
    assert drawing == output("2", "new", "--level", "medium")
    (path := tmp_path / "maze.txt").write_bytes(drawing)
    assert output("1", "rate", path, "--runs", "20") == output("2", "rate", path, "--runs", "20")


def test_a_check_reports_the_maze_and_its_problems(files):
    result = clew_maze("check", *files(FORK), "--json")
    (report,) = lines_of(result)
    found = report.pop("problems")
    assert [problem["code"] for problem in found] == ["size", "one-route", "few-choices"]
    assert all(problem.keys() == {"code", "message"} for problem in found)
    assert report == {
        "width": 2,
        "height": 2,
        "walls": 2,
        "start": "A1",
        "finish": "A2",
        "minotaurs": ["B1"],
        "shortest": 1,
        "glint": False,
        "legal": False,
        "notes": [],
    }
    assert result.exit_code == 1


def test_each_file_gets_a_line_and_the_highest_status_stands(files):
    result = clew_maze("check", *files(LEGAL, "no maze", NO_ENDS), "missing.txt", "--json")
    legal, unreadable, no_ends, missing = lines_of(result)
    assert (legal["legal"], list(unreadable), list(missing), result.exit_code) == (
        True,
        ["error"],
        ["error"],
        2,
    )
    assert (no_ends["start"], no_ends["finish"], no_ends["shortest"]) == (None, None, None)


def test_a_check_in_words_tells_of_notes_and_problems(files):
    words = clew_maze("check", *files("+-+-+-+\n|S G G|\n+-+-+-+")).stdout
    assert "not legal" in words
    assert "Took A2, the nearest of 2 goal squares." in words
    assert "one-route: There is only one route" in words


def test_any_maze_that_can_be_explored_can_be_rated(files):
    paths = files("+-+-+\n|S F|\n+-+-+", NO_ENDS)
    result = clew_maze("rate", *paths, "--runs", 9, "--bot", "random", "--json")
    rated, refused = lines_of(result)
    assert rated == {"mean_turns": 1, "knocked_out": 0, "runs": 9, "capped": 0, "guards": [], "notes": []}
    assert (refused, result.exit_code) == ({"error": "The maze needs a start (M2)."}, 1)
    assert "took 1.0 turns" in clew_maze("rate", paths[0]).stdout


def test_an_unknown_bot_is_a_wrong_call(files):
    result = clew_maze("rate", *files(LEGAL), "--bot", "theseus", "--json")
    assert result.exit_code == 2
    assert "explorer" in lines_of(result)[0]["error"]


def test_a_new_maze_may_ask_for_the_glint_and_is_then_rated_with_it(files):
    paths = files(
        *(clew_maze("new", "--level", "easy", "--seed", 1, *more).stdout for more in ([], ["--glint"]))
    )
    assert [json.loads(clew_maze("check", path, "--json").stdout)["glint"] for path in paths] == [False, True]
    blind, guided = (
        json.loads(clew_maze("rate", path, "--runs", 20, "--seed", 1, "--json").stdout) for path in paths
    )
    assert guided["mean_turns"] < blind["mean_turns"]
