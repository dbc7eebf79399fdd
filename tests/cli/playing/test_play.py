"""``clew play``, up to the moment when the app takes over."""

import subprocess
import sys
from pathlib import Path

import msgspec
import platformdirs
import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from clew.cli import app, play
from clew.enigma.boards.sets import shipped_set
from clew.minotaur.formats.read_text import read_drawing
from clew.minotaur.house_rules import HouseRules
from clew.terminal.app import ClewApp
from tests.mazes import EASY


@pytest.fixture
def tables(monkeypatch, tmp_path):
    """The tables that the app is run on, in a folder with some files to play from."""
    opened = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(play, "has_terminal", lambda: True)
    monkeypatch.setattr(ClewApp, "run", lambda self, **_: opened.append(self.game_screen.sitting.table))
    Path("easy.txt").write_text(EASY, encoding="utf-16")
    Path("shut.txt").write_text("+-+-+\n|S|F|\n+-+-+")
    Path("boards.json").write_bytes(msgspec.json.encode(shipped_set(8)))
    for name, count in ("two.json", 2), ("three.json", 3):
        short = replace(shipped_set(8), boards=shipped_set(8).boards[:count])
        Path(name).write_bytes(msgspec.json.encode(short))
    Path("pack.csv").write_text(
        "Riddle;Answer;Level\nWhat falls?;rain;children\nWhat rises?;sun;tough\nNo?;;\n"
    )
    return opened


def clew_play(line, typed=None):
    return CliRunner().invoke(app, ["play", *line.split()], input=typed, catch_exceptions=False)


@pytest.mark.parametrize("game", ["enigma", "minotaur"])
def test_without_a_terminal_it_says_so_and_writes_nothing(game, tmp_path):
    result = clew_play(f"{game} --save {tmp_path / 'game'}")
    assert result.exit_code == 2
    assert "needs a terminal" in result.stderr
    assert not list(tmp_path.iterdir())


def test_help_does_not_import_textual():
    command = [sys.executable, "-X", "importtime", "-m", "clew", "play", "enigma", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "typer" in result.stderr
    assert "textual" not in result.stderr


@pytest.mark.parametrize("game", ["enigma", "minotaur"])
def test_with_no_options_a_game_against_one_bot_begins_and_is_then_resumed(tables, game):
    assert f"`clew play {game}` resumes it" in clew_play(game).output
    clew_play(f"{game} --pace fast --plain")
    begun, resumed = tables
    assert [(seat.name, seat.bot) for seat in begun.seats] == [("You", None), ("Ariadne", "easy")]
    assert (resumed.match, resumed.settings.pace) == (begun.match, "fast")
    assert Path(f"data/terminal/{game}.jsonl").exists()


@pytest.mark.parametrize(("answer", "players"), [("y", 4), ("n", 2)])
def test_asking_for_another_game_while_one_is_unfinished_is_a_choice(tables, answer, players):
    clew_play("enigma")
    assert "There is an unfinished game: You and Ariadne." in clew_play("enigma --bots 3", answer).output
    assert len(tables[-1].seats) == players


def test_enigmas_options_reach_the_table(tables):
    line = "enigma -p Ann -p ann --bots 1 --bot-level hard --boards boards.json --pack pack.csv --level tough"
    assert "pack.csv: 1 skipped" in clew_play(line).output
    [table] = tables
    assert [(seat.name, seat.bot) for seat in table.seats] == [
        ("Ann", None),
        ("ann 2", None),
        ("Ariadne", "hard"),
    ]
    assert (table.options["rows"], table.match.terms.riddles.pack.cards) == (8, 1)
    clew_play("enigma --new --rows 9 --level tough --level Family")
    assert (tables[-1].options["rows"], tables[-1].match.terms.riddles.levels) == (9, ("family", "tough"))


def test_a_maze_file_switches_the_glint_on_unless_a_rule_says_otherwise(tables):
    Path("glint.txt").write_text(f"{EASY}\nHouse rule: glint\n")
    for more in "--maze glint.txt", "--maze glint.txt --rule glint=no", "--maze easy.txt", "--rule glint":
        clew_play(f"minotaur --new --bots 0 {more}")
    assert [table.match.deal.house_rules.glint for table in tables] == [True, False, False, True]


def test_mazes_are_drawn_only_when_that_is_asked_for_and_drawing_is_resumed(tables):
    for more in "", "--new --draw", "":
        clew_play(f"minotaur {more}")
    assert [table.match.position is None for table in tables] == [False, True, True]


def test_minotaurs_options_reach_the_table(tables):
    clew_play("minotaur --bots 0 --maze easy.txt --rule treasure_shown --rule turn_limit=9")
    clew_play("minotaur --new --mode tally --size 7 --height 12 --level hard")
    alone, oblong = (table.match for table in tables)
    assert alone.mazes == (read_drawing(EASY),)
    assert alone.deal.house_rules == HouseRules(treasure_shown=True, turn_limit=9)
    assert (oblong.deal.mode, oblong.deal.width, oblong.deal.height) == ("tally", 7, 12)
    assert [len(maze.minotaurs) for maze in oblong.mazes] == [4, 4]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("enigma --bots 0", "for 2 to 12 players, counting bots, not 1"),
        ("enigma --bots 999999999999", "for 2 to 12 players"),
        ("enigma --rows 20", "7 to 19 rows"),
        ("enigma --rows 9 --boards boards.json", "have 8 rows, not 9"),
        ("enigma --boards easy.txt", "easy.txt: This is not JSON"),
        ("enigma --pack nowhere", "nowhere: The file cannot be opened"),
        ("enigma --pack pack.csv --level family", "No riddle in pack.csv has the level family"),
        ("enigma --level hard", "children, family, tough"),
        (f"enigma -p {'x' * 21}", "at most 20 characters"),
        ("enigma --answer-column 2", "only with --pack"),
        ("enigma --save .", "not a file"),
        ("enigma --save easy.txt", "cannot be resumed"),
        ("enigma --save easy.txt/game", "cannot be kept"),
        ("minotaur --bots 2", "for 2 players"),
        ("minotaur --bots 0 --mode race", "for 2 players"),
        ("minotaur --draw --bots 0", "--draw needs two players"),
        ("minotaur --draw --level hard", "leave out --maze and --level"),
        ("minotaur --draw --maze easy.txt", "leave out --maze and --level"),
        ("minotaur --size 33", "5 to 32"),
        ("minotaur --maze easy.txt --size 9", "5 × 5 does not fit a game of 9 × 9"),
        ("minotaur --maze easy.txt --maze easy.txt --bots 0", "2 mazes for 1 player"),
        ("minotaur --rule fog", "no house rule 'fog'"),
        ("minotaur --rule turn_limit", "turn_limit"),
        ("minotaur --rule knockback_limit=0", "at least 1"),
    ],
)
def test_a_game_that_cannot_be_played_gets_a_message(tables, line, message):
    result = clew_play(line)
    assert (result.exit_code, tables) == (2, [])
    assert message in result.stderr


@pytest.mark.parametrize("line", ["minotaur --maze shut.txt", "enigma --boards two.json"])
def test_a_file_that_breaks_a_rule_is_named_and_gets_status_1(tables, line):
    result = clew_play(line)
    assert (result.exit_code, tables) == (1, [])
    assert result.stderr.startswith(f"{line.split()[-1]}: ")


def test_three_boards_are_enough_for_three_players_and_not_for_four(tables):
    assert clew_play("enigma --boards three.json --bots 2").exit_code == 0
    refused = clew_play("enigma --boards three.json --bots 3 --new")
    assert (refused.exit_code, len(tables)) == (2, 1)
    assert "4 players need 4 boards, and this set has 3" in refused.stderr
