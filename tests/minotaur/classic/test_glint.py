"""The glint (P16): what it shows, and how records and maze files keep it."""

import json
from inspect import cleandoc

import pytest

import clew
from clew.games import read_record
from clew.minotaur.explorer_map import map_of
from clew.minotaur.formats.maze_file import GLINT_LINE, read_maze_file
from tests.minotaur.drawn import LEGAL, after, alone, maze, walk
from tests.records import minotaur


def test_the_start_and_each_square_entered_show_their_steps_to_the_treasure_through_walls():
    """
    | M       F |
    +   +---+   +
    |   |     M
    +   +   +   +
    | S     |
    """
    assert map_of(after(alone(LEGAL, glint=True))).glint == {"A1": 4}
    known = map_of(after(alone(LEGAL, glint=True), walk(0, "ENS")))
    assert (known.glint, known.finish) == ({"A1": 4, "A2": 3, "B2": 2}, None)


def test_a_knock_back_takes_no_glint_away():
    known = map_of(after(alone(LEGAL, glint=True), walk(0, "NN"), "0 fight 4"))
    assert (known.thread, known.glint) == (("A1",), {"A1": 4, "B1": 3, "C1": 2})


def test_the_classic_game_has_no_glint_unless_it_is_asked_for():
    assert map_of(after(alone(LEGAL), walk(0, "EN"))).glint == {}


def test_a_record_has_the_glint_only_if_it_says_so():
    def glint(**setup):
        return read_record(json.dumps(minotaur(**setup)).encode()).replay().runs[0].glint

    assert (glint(), glint(house_rules={"glint": True})) == ({}, {"A1": 1})


def test_a_game_from_python_shows_the_glint_and_records_it():
    game = clew.new_game("minotaur", 1, mode="tally", level="easy", glint=True, seed=1)
    [known] = game.view(0).maps
    assert list(known.glint) == list(known.thread)
    assert game.record().setup["house_rules"]["glint"] is True


@pytest.mark.parametrize(
    ("form", "encoding", "glint"),
    [
        ("{}", "utf-8", False),
        ("The glint\n{}", "utf-8", False),
        (f"{{}}\n{GLINT_LINE}\n", "utf-8", True),
        (" house rule :\xa0Glint.\r\n\r\n{}", "utf-16", True),
    ],
)
def test_a_maze_file_asks_for_the_glint_in_a_line_beside_its_drawing(form, encoding, glint):
    assert read_maze_file(form.format(cleandoc(LEGAL)).encode(encoding)) == (maze(LEGAL), (), glint)
