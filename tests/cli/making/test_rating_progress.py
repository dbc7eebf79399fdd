"""What ``clew maze rate`` says while it works, by a clock that moves a fixed time at each event."""

import json
from functools import partial
from itertools import count

import pytest
from typer.testing import CliRunner

from clew.cli import app, maze
from clew.cli.shared.rating_progress import RatingProgress
from tests.minotaur.drawn import LEGAL


@pytest.fixture
def rate(tmp_path, monkeypatch):
    def run(seconds_an_event, *options):
        clock = count(0, seconds_an_event).__next__
        monkeypatch.setattr(maze, "RatingProgress", partial(RatingProgress, clock=clock))
        (path := tmp_path / "maze.txt").write_text(LEGAL)
        return CliRunner().invoke(app, ["maze", "rate", str(path), "--seed", "1", "--json", *options])

    return run


def test_only_a_long_rating_shows_progress_and_only_on_standard_error(rate):
    short, long = rate(0), rate(0.001)
    assert (short.stderr, short.stdout) == ("", long.stdout)
    assert long.stderr.count("of 1,000 runs done") > 1


def test_a_rating_that_would_take_too_long_is_refused_within_its_first_run(rate):
    result = rate(2)
    assert (result.exit_code, result.stderr) == (2, "")
    assert "33 min or more. Choose fewer with --runs" in json.loads(result.stdout)["error"]


def test_runs_that_were_asked_for_are_never_refused(rate):
    result = rate(1_000, "--runs", "2")
    assert json.loads(result.stdout)["runs"] == 2
    assert "0 of 2 runs done" in result.stderr
