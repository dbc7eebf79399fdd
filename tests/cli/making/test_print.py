"""``clew print``."""

import os
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from clew.cli import app
from clew.enigma.boards.sets import shipped_set
from clew.minotaur.formats.maze_file import GLINT_LINE
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.mazes.plan import Plan
from clew.riddles import builtin_pack
from tests.enigma.sample_sets import rungs
from tests.paper.pages import pages, titled, words
from tests.paper.test_minotaur import read_back

KIT = Path("kit.pdf")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pack.csv").write_text("question,answer\nΤι λάμπει;,ο ήλιος\nWho has no answer?,\n", "utf-16")
    Path("cat.csv").write_text("question,answer\nWhat is a 猫?,a cat\n", "utf-8")
    for name, walls, line in (
        ("open.txt", [("A1", "A2")], GLINT_LINE),
        ("line.txt", [("A1", "B1"), ("A2", "B2"), ("A3", "B3")], ""),
        ("shut.txt", [("A1", "A2"), ("A1", "B1")], ""),
    ):
        maze = Maze.from_plan(Plan(6, 5, tuple(walls), "A1", "A3"))
        Path(name).write_text(f"{write_drawing(maze)}\n{line}\n", "utf-8")
    boards = shipped_set(7).boards
    for name, six in (
        ("boards.json", (replace(boards[0], name="Ёлка"), *boards[1:])),
        ("two.json", boards[:2]),
        ("four.json", (rungs(2), rungs(3), rungs(4), boards[0])),
    ):
        Path(name).write_bytes(msgspec.json.encode(replace(shipped_set(7), boards=six)))


def clew_print(command):
    game, *options = command.split()
    return CliRunner().invoke(app, ["print", game, "-o", str(KIT), *options], catch_exceptions=False)


@pytest.mark.parametrize(("command", "count"), [("enigma", 13), ("enigma --cards 0", 8), ("minotaur", 6)])
def test_a_kit_is_written(command, count):
    assert clew_print(command).exit_code == 0
    assert len(pages(KIT.read_bytes())) == count


def test_all_the_cards_of_a_level_can_be_printed():
    tough = sum(card.level == "tough" for card in builtin_pack())
    assert f"{tough} of the pack's" in clew_print("enigma --level tough --cards all --rows 7").stdout
    assert "Riddle 1 tough" in words(pages(KIT.read_bytes())[8])


def test_a_short_set_is_printed_with_whom_it_suits_and_the_boards_that_cannot_be_won():
    result = clew_print("enigma --boards four.json --cards 0")
    assert "2 (Rungs 4) cannot be won" in result.stderr
    rules, *_, last_board, _ = pages(KIT.read_bytes())
    assert "For 2, 3, 4, 7 or 8 players" in words(rules)
    assert "Board 4 of 4" in words(last_board)


def test_your_own_boards_and_pack_are_printed_and_skipped_lines_are_mentioned():
    result = clew_print("enigma --boards boards.json --pack pack.csv --paper Letter")
    assert "1 skipped" in result.stderr
    (board,), (cards,) = titled(KIT.read_bytes(), "Ёлка"), titled(KIT.read_bytes(), "Riddle cards")
    assert board.get_size() == (612, 792)
    assert "Τι λάμπει; ο ήλιος" in words(cards)


@pytest.mark.parametrize(
    "command", ["enigma --rows 7 --cards 12", "minotaur --mazes 2 --level hard --width 6"]
)
def test_the_same_seed_gives_the_same_bytes_in_any_process(command):
    call = [sys.executable, "-m", "clew", "print", *command.split(), "--seed", "5", "-o", "other.pdf"]
    subprocess.run(call, env=os.environ | {"PYTHONHASHSEED": "77"}, check=True, capture_output=True)
    clew_print(f"{command} --seed 5")
    assert KIT.read_bytes() == Path("other.pdf").read_bytes()
    clew_print(f"{command} --seed 6")
    assert KIT.read_bytes() != Path("other.pdf").read_bytes()


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("enigma --rows 0", 2, "7 to 19 rows"),
        ("enigma --rows 7 --boards boards.json", 2, "own rows"),
        ("enigma --boards two.json", 1, "two.json: A game needs at least 3 boards"),
        ("enigma --boards pack.csv", 2, "not JSON"),
        ("enigma --pack nowhere.csv", 2, "nowhere.csv: The file cannot be opened"),
        ("enigma --pack pack.csv --level tough", 2, "No card"),
        ("enigma --pack pack.csv --answer-column 9", 2, "no column"),
        ("enigma --answer-column 2", 2, "only with --pack"),
        ("enigma --pack cat.csv", 2, "--font"),
        ("enigma --level hard", 2, "children"),
        ("enigma --cards -1", 2, "or all"),
        ("minotaur --font pack.csv", 2, "TrueType"),
        ("minotaur --size 4 --mazes 1", 2, "M1"),
        ("minotaur --level hard", 2, "--mazes"),
        ("enigma --part keys", 2, "pieces"),
        ("enigma --part cards --cards 0", 2, "nothing to print"),
        ("minotaur --part rules,maps", 2, "need a maze"),
        ("minotaur --one-sheet --size 13", 2, "5 to 12"),
        ("minotaur --one-sheet --mazes 1", 2, "one-sheet"),
        ("minotaur --maze cat.csv", 2, "cat.csv"),
        ("minotaur --maze shut.txt", 1, "shut.txt"),
        ("minotaur --paper a3", 2, "letter"),
        ("minotaur -o nowhere/kit.pdf", 2, "nowhere"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_an_earlier_kit_alone(command, status, message):
    KIT.write_text("earlier")
    result = clew_print(command)
    assert result.exit_code == status
    assert message in result.stderr
    assert KIT.read_text() == "earlier"


@pytest.mark.parametrize(
    ("whole", "parts"),
    [
        ("enigma --rows 7 --cards 12", {"rules": 1, "boards": 6, "pieces": 1, "cards": 1}),
        ("minotaur --mazes 2 --glint", {"rules": 1, "compasses": 1, "sheets": 4, "maps": 2, "keys": 2}),
    ],
)
def test_the_parts_printed_alone_are_the_whole_kits_pages(whole, parts):
    def printed(options=""):
        assert clew_print(f"{whole} --seed 1 {options}").exit_code == 0
        return [words(page) for page in pages(KIT.read_bytes())]

    alone = {part: printed(f"--part {part}") for part in parts}
    assert {part: len(texts) for part, texts in alone.items()} == parts
    assert [text for texts in alone.values() for text in texts] == printed()
    first, *_, last = parts
    assert printed(f"--part {last},{first.upper()}") == alone[first] + alone[last]


def test_the_one_sheet_kit_is_one_page():
    assert "one sheet" in clew_print("minotaur --one-sheet --width 7 --glint --paper letter").stdout
    (page,) = pages(KIT.read_bytes())
    assert "The glint" in words(page)


def test_a_maze_file_is_printed_at_its_own_size_with_its_glint_and_its_faults_are_mentioned():
    result = clew_print("minotaur --maze open.txt --maze line.txt")
    assert "line.txt: There is only one route" in result.stderr
    assert "open.txt" not in result.stderr
    assert "sheets of 6 × 5" in result.stdout
    assert "The glint" in words(pages(KIT.read_bytes())[0])
    clew_print("minotaur --maze line.txt --part keys")
    (key,) = titled(KIT.read_bytes(), "Key to maze")
    assert read_back(key, 6, 5)[0] == {("A1", "B1"), ("A2", "B2"), ("A3", "B3")}
