"""A maze in a notebook."""

from xml.etree import ElementTree

from clew.minotaur.formats.read_text import read_drawing
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.mazes.plan import Plan


def drawn(maze):
    svg = ElementTree.fromstring(maze._repr_svg_())
    return svg.find(".//{*}path").get("d"), {text.text: text for text in svg.findall(".//{*}text")}


def test_walls_and_marks_stand_where_the_drawing_has_them():
    walls, marks = drawn(read_drawing("+---+---+\n| F | M |\n+   +---+\n| S     |\n+---+---+"))
    assert "M28 0v28" in walls
    assert "M56 28h-28" in walls
    assert marks["F"].get("x") == marks["S"].get("x") == marks["1"].get("x")
    assert marks["F"].get("y") == marks["M"].get("y") == marks["B"].get("y")


def test_an_empty_sheet_has_only_its_letters_and_numbers():
    assert set(drawn(Maze.from_plan(Plan(2, 3)))[1]) == set("ABC12")
