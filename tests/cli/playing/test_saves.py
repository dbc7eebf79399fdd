"""``clew replay`` and ``clew odds`` on the saves of ``clew play``."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from clew.cli import app
from clew.table.requests import Rematch
from clew.terminal.minotaur.options import with_drawing
from clew.terminal.save import Save
from clew.terminal.setup import start_game
from tests.terminal.keyboard import enigma, minotaur, play_on


def clew(command, path):
    result = CliRunner().invoke(app, [command, str(path), "--json"], catch_exceptions=False)
    return result.exit_code, json.loads(result.stdout)


@pytest.mark.parametrize("steps", [0, 5, 10_000])
@pytest.mark.parametrize(("command", "game"), [("replay", enigma), ("replay", minotaur), ("odds", enigma)])
def test_a_save_reads_as_the_record_of_its_latest_game(tmp_path, command, game, steps):
    sitting = play_on(start_game(game()))
    sitting.request(Rematch)
    play_on(sitting, steps).save_to(Save(tmp_path / "save"))
    (tmp_path / "record").write_bytes(sitting.record().to_json())
    assert clew(command, tmp_path / "save") == (0, clew(command, tmp_path / "record")[1])
    assert clew("replay", tmp_path / "save")[1]["over"] == (steps > 5)


def test_a_save_of_the_first_release_is_read():
    status, report = clew("replay", Path(__file__).parents[2] / "released/1.0/terminal.jsonl")
    assert (status, report["over"], len(report["players"])) == (0, False, 2)


def test_a_game_whose_mazes_are_being_drawn_has_no_moves(tmp_path):
    start_game(with_drawing(minotaur())).save_to(Save(tmp_path / "save"))
    assert clew("replay", tmp_path / "save") == (
        0,
        {"over": False, "winners": [], "legal": [], "players": []},
    )


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda lines: [b"oops\n", *lines[1:]], "Line 1:"),
        (lambda lines: [*lines[:6], lines[6][:30] + b"\n", *lines[7:]], "Line 7:"),
        (lambda lines: lines[:4] + lines[5:], "does not follow"),
        (lambda lines: lines[:2], "holds no game"),
    ],
)
def test_a_damaged_save_gets_a_message_that_says_where(tmp_path, damage, said):
    path = tmp_path / "save"
    play_on(start_game(enigma()), 9).save_to(Save(path))
    path.write_bytes(b"".join(damage(path.read_bytes().splitlines(keepends=True))))
    status, report = clew("replay", path)
    assert status == 2
    assert report["error"].startswith("This saved game cannot be read.")
    assert said in report["error"]
