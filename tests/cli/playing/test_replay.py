"""``clew replay``."""

import json

import pytest
from typer.testing import CliRunner

from clew.cli import app
from tests.records import ENIGMA_WON, enigma, minotaur

SOUND, ILLEGAL, UNREADABLE = enigma(), enigma("0 roll 3", "0 move B7"), "not a record"


@pytest.fixture
def replay(tmp_path):
    """Runs the command on a file for each record."""

    def run(*records, options=("--json",)):
        paths = [tmp_path / f"{number}.json" for number in range(len(records))]
        for path, record in zip(paths, records, strict=True):
            path.write_text(record if isinstance(record, str) else json.dumps(record))
        return CliRunner().invoke(app, ["replay", *map(str, paths), *options], catch_exceptions=False)

    return run


def test_an_open_game_lists_every_event_that_could_come_next(replay):
    result = replay(enigma("0 roll 3", "0 move D7", "1 ask", "1 clue", "1 right", "1 swap 2"))
    report = json.loads(result.stdout)
    assert sorted(report.pop("legal")) == ["0 ask", *(f"0 roll {face}" for face in range(1, 7))]
    assert report == {
        "over": False,
        "winners": [],
        "players": [{"square": "D7", "board": 0}, {"square": "A7", "board": 2}],
    }
    assert result.exit_code == 0


def test_an_enigma_winner_is_out(replay):
    assert json.loads(replay(enigma(*ENIGMA_WON)).stdout) == {
        "over": True,
        "winners": [0],
        "legal": [],
        "players": [{"square": "out", "board": 1}, {"square": "A7", "board": 0}],
    }


def test_a_minotaur_player_has_a_square_knock_backs_and_turns(replay):
    report = json.loads(replay(minotaur("0 roll 2", "0 step N", "0 fight 3", "1 roll 1", "1 step N")).stdout)
    assert report["players"] == [
        {"square": "A1", "knockbacks": 1, "turns": 1},
        {"square": "B1", "knockbacks": 0, "turns": 1},
    ]
    assert sorted(report["legal"]) == [f"1 fight {face}" for face in range(1, 5)]


def test_a_draw_is_over_with_no_winners(replay):
    report = json.loads(replay(minotaur("0 roll 1", "1 roll 4", "1 step E", "0 step E", mode="tally")).stdout)
    assert (report["over"], report["winners"]) == (True, [])


@pytest.mark.parametrize(
    ("record", "status", "rest"),
    [
        (ILLEGAL, 1, {"event": 1}),
        (enigma("1 ask"), 1, {"event": 0}),
        (enigma(rows=6), 1, {}),
        (UNREADABLE, 2, {}),
    ],
    ids=["event", "first event", "setup", "file"],
)
def test_a_fault_is_one_line_of_json_and_a_status(replay, record, status, rest):
    result = replay(record)
    report = json.loads(result.stdout)
    assert report.pop("error")
    assert (result.exit_code, report, result.stderr) == (status, rest, "")


@pytest.mark.parametrize(
    ("records", "status"), [([SOUND, SOUND], 0), ([ILLEGAL, SOUND], 1), ([SOUND, UNREADABLE, ILLEGAL], 2)]
)
def test_several_files_get_a_line_each_in_order_and_the_highest_status(replay, records, status):
    result = replay(*records)
    assert result.stdout == "".join(replay(record).stdout for record in records)
    assert result.exit_code == status


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_opened_does_not_stop_the_others(replay, tmp_path, name):
    result = replay(SOUND, options=[str(tmp_path / name), "--json"])
    sound, faulty = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, sound["over"]) == (2, False)
    assert "cannot be opened" in faulty["error"]


def test_no_file_is_a_wrong_call(replay):
    assert replay().exit_code == 2


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (enigma("0 roll 3"), "Next: 0 move D7"),
        (enigma(*ENIGMA_WON), "Seat 0 won"),
        (minotaur("0 resign", "1 resign", mode="tally"), "Nobody won"),
    ],
)
def test_without_json_the_ending_is_told_in_words(replay, record, words):
    assert words in replay(record, options=()).stdout


def test_without_json_a_fault_goes_to_standard_error_with_its_file_and_rule(replay):
    result = replay(ILLEGAL, options=())
    assert (result.exit_code, result.stdout) == (1, "")
    assert "0.json: Event 1" in result.stderr
    assert "E8" in result.stderr


def test_a_boards_name_cannot_command_the_terminal(replay):
    result = replay(enigma(boards=[{"name": "\x1b]0;Amber\x07", "tracks": []}] * 3), options=())
    assert "Amber" in result.stderr
    assert result.stderr.strip().isprintable()
