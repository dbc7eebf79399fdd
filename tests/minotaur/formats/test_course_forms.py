"""Mazes as programming courses draw them."""

from random import Random

import pytest

from clew.minotaur.formats.read_text import read_drawing, read_with_notes
from clew.minotaur.mazes.generator import new_maze
from tests.minotaur.formats.forms import FORMS, WRAPPINGS

SQUARES = "#####B#\n#   # #\n# #   #\n# #####\n#     #\n####A##"
ROUTE = "+--+--+--+\n|S ccccc |\n+--+--+ c+\n| ccccccc|\n+ c+--+--+\n| cccccF |\n+--+--+--+"


def measures(maze):
    return maze.width, maze.height, maze.start, maze.finish, len(maze.shortest_route) - 1


@pytest.mark.parametrize(
    "drawing",
    [
        SQUARES,
        SQUARES.replace("#", "█").replace(" ", "*"),
        "\n".join(map(" ".join, SQUARES.replace(" ", ".").split("\n"))),
        SQUARES.replace("#", "%").replace("A", "P").replace("B", "."),
        f"Maze 1\n\n```\n{SQUARES}\n```\nA is the start.",
    ],
)
def test_a_character_may_be_a_square(drawing):
    maze, notes = read_with_notes(drawing)
    assert measures(maze) == (7, 6, "A5", "F6", 14)
    assert list(map(str, notes)) == ["Read each character as one square, and walled in the solid ones."]


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        ("######\n#S#  #\n#   E#\n######", (6, 4, "C2", "B5", 4)),
        ("#######\n#S ## #\n##  # #\n# #  E#\n#######", (7, 5, "D2", "B6", 6)),
        ("##  B#\n## ###\n   ###\nA#####", (6, 4, "A1", "D5", 7)),
    ],
)
def test_blocks_that_do_not_take_turns_with_squares_are_squares(drawing, expected):
    assert measures(read_drawing(drawing)) == expected


@pytest.mark.parametrize("form", ["clew", "one wide"])
def test_corners_need_no_dots(form):
    for seed in range(5):
        maze = new_maze(Random(seed), 6, 5)
        for name in WRAPPINGS.keys() - {"remarks", "double-spaced"}:  # Those two are refused.
            assert read_drawing(WRAPPINGS[name](FORMS[form](maze).replace("+", " "))) == maze, name


@pytest.mark.parametrize("letter", "cxX*")
def test_a_route_drawn_through_the_doorways_is_ignored(letter):
    assert measures(read_drawing(ROUTE.replace("c", letter))) == (3, 3, "C1", "A3", 8)
