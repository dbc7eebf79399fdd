"""Reading maze drawings, and those that Clew writes."""

from contextlib import suppress
from inspect import cleandoc
from random import Random

import pytest

from clew.errors import MalformedError
from clew.grid import neighbours
from clew.minotaur.formats.read_text import LARGEST_DRAWING, read_drawing, read_with_notes
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze, ways_between
from clew.minotaur.mazes.plan import Plan
from tests.minotaur.formats.forms import FORMS, WRAPPINGS, blocks, each_line, tabbed

SMALL = cleandoc("""
    +---+---+---+
    | F     |   |
    +   +   +   +
    |   | M     |
    +   +---+   +
    | S         |
    +---+---+---+
""")
WALLS = (("A2", "B2"), ("B1", "B2"), ("C2", "C3"))
SMALL_MAZE = Maze.from_plan(Plan(3, 3, WALLS, "A1", "C1", ("B2",)))
MAZES = [SMALL_MAZE, new_maze(Random(1), 6, 5), new_maze(Random(2), 5, 8)]


def changed(text, number, line):
    """The text with one line, counting from 1, replaced or left out."""
    lines = text.split("\n")
    lines[number - 1 : number] = [] if line is None else [line]
    return "\n".join(lines)


def read_with_worded_notes(drawing):
    maze, notes = read_with_notes(drawing)
    return maze, tuple(map(str, notes))


def empty(width, height):
    return Maze(width, height, ways_between(width, height, ()))


def test_clew_writes_dots_three_columns_apart():
    assert write_drawing(SMALL_MAZE) == SMALL


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_the_same_in_any_wrapping(form):
    for name, wrap in WRAPPINGS.items():
        assert [read_drawing(wrap(FORMS[form](maze))) for maze in MAZES] == MAZES, name


@pytest.mark.parametrize("form", ["clew", "one wide", "blocks", "box"])
def test_tabs_may_stop_every_four_columns(form):
    assert [read_drawing(tabbed(FORMS[form](maze), 4)) for maze in MAZES] == MAZES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize(("ending", "space"), [("\r", " "), ("\r\n", "\xa0")])
def test_a_file_may_be_in_any_usual_encoding(encoding, ending, space):
    mark = "\ufeff" if encoding == "utf-16-be" and space != " " else ""
    data = f"{mark}Café\n{SMALL}".replace("\n", ending).replace(" ", space).encode(encoding)
    assert read_with_notes(data) == (SMALL_MAZE, ())


@pytest.mark.parametrize("size", [(1, 1), (1, 4), (7, 1), (5, 5), (32, 5), (6, 32)])
@pytest.mark.parametrize("form", ["clew", "one wide", "micromouse", "box", "blocks"])
def test_empty_fully_walled_and_oblong_mazes_go_round_trip(form, size):
    for maze in empty(*size), Maze(*size, {square: {} for square in neighbours(*size)}):
        assert read_drawing(FORMS[form](maze)) == maze


def test_marks_that_share_a_square_go_round_trip():
    maze = Maze.from_plan(Plan(3, 3, WALLS, "A1", "A1", ("A1", "C3")))
    assert read_drawing(write_drawing(maze)) == maze


@pytest.mark.parametrize("mark", "GETget")
def test_the_finish_has_several_letters(mark):
    assert read_drawing(SMALL.replace("F", mark)) == SMALL_MAZE


def test_a_mark_may_be_a_word():
    maze = read_drawing("+-----+-----+\n|Start  End |\n+-----+-----+")
    assert maze.shortest_route == ("A1", "A2")


def test_one_line_may_hold_a_row_and_its_floors():
    maze = read_drawing(" _____\n|F  | |\n| |_  |\n|S____|")
    assert maze.plan == Plan(3, 3, WALLS, "A1", "C1")


def test_row_and_column_labels_are_not_marks():
    maze = new_maze(Random(3), 5, 13)
    labels = [label for row in "MLKJIHGFEDCBA" for label in (" ", row)] + [" "]
    lines = map("{} {}".format, labels, write_drawing(maze).split("\n"))
    assert read_drawing("\n".join([*lines, "    1   2   3   4   5"])) == maze


def test_of_several_goals_the_nearest_that_can_be_reached_is_taken():
    maze, notes = read_with_worded_notes("o-o-o-o-o-o\n|G|S   G G|\no-o-o-o-o-o")
    assert (maze.finish, notes) == ("A4", ("Took A4, the nearest of 3 goal squares.",))


def test_of_goals_that_cannot_be_reached_the_first_is_taken():
    maze, notes = read_with_worded_notes("+---+---+---+\n| S | F   F |\n+---+---+---+")
    assert (maze.finish, notes) == ("A2", ("Took A2, the first of 2 goal squares.",))


@pytest.mark.parametrize(
    ("drawing", "ends"),
    [
        ("#S#####\n#+++# #\n###+# #\n#  +++#\n#####E#", ("B1", "A3")),
        ("#######\n#+++# #\n###+# #\nS  +++E\n#######", ("A1", "A3")),
        ("+ S +---+---+\n|       |   F\n+---+   +   +\n|           |\n+---+---+---+", ("B1", "B3")),
    ],
)
def test_a_mark_in_the_outer_wall_belongs_to_the_square_inside(drawing, ends):
    assert read_with_notes(drawing) == (Maze.from_plan(Plan(3, 2, (("A1", "B1"), ("B2", "B3")), *ends)), ())


@pytest.mark.parametrize(
    "drawing",
    [
        "+   +---+---+\n  F     |   |\n+   +   +   +\n|   | M\n+   +---+   +\n| S         |\n+---+   +---+",
        "# #####\n F  # #\n# # # #\n# #M\n# ### #\n#S    #\n### ###",
    ],
)
def test_gaps_in_the_outer_wall_are_closed(drawing):
    assert read_with_worded_notes(drawing) == (SMALL_MAZE, ("Closed 4 gaps in the outer wall.",))


def test_a_row_may_be_blank_from_edge_to_edge():
    assert read_drawing(changed(write_drawing(empty(3, 3)), 4, "")) == empty(3, 3)


def test_stars_dots_and_numbers_are_ignored():
    drawing = changed(changed(SMALL, 2, "| F  12 | . |"), 6, "| S * * * * |")
    assert read_drawing(changed(drawing, 5, "+ . +---+ * +")) == SMALL_MAZE


@pytest.mark.parametrize("form", [blocks, lambda maze: write_drawing(maze).replace(" M ", "###")])
def test_a_solid_square_has_four_walls(form):
    maze, notes = read_with_worded_notes(
        form(Maze.from_plan(Plan(3, 3, minotaurs=("B2",)))).replace("M", "#")
    )
    assert (len(maze.plan.walls), maze.ways["B2"], notes) == (4, {}, ("Walled in 1 solid square.",))


def test_of_two_drawings_the_larger_is_read():
    reading = read_with_worded_notes(f"{SMALL}\n\n{write_drawing(MAZES[1])}")
    assert reading == (MAZES[1], ("Read the largest of 2 drawings, at line 9.",))


@pytest.mark.parametrize(
    ("number", "line", "fault"),
    [
        (4, "|    | M    |", "Line 4, column 6: This is out of line"),
        (4, "|   |     M|", "Line 4, column 12: This is out of line"),
        (4, "|   | M      |", "Line 4, column 14: This line runs past"),
        (4, "|   ? M     |", "Line 4, column 5: There should be a wall or a gap here, not '?'"),
        (4, "|   M       |", "Line 4, column 5: The mark 'M' stands between"),
        (4, "|   | S     |", "Line 6, column 3: This is a second start, after B2"),
        (5, "+   +-- +   +", "Line 5, column 8: This wall is only half drawn"),
        (5, "+   +---+", "Line 5, column 13: This line should reach the edge"),
        (1, "+---+----+---+", "Line 1, column 10: This is out of line"),
        (4, None, "Line 4, column 1: There should be a row of squares"),
        (7, None, "Line 6, column 1: The drawing ends here"),
        (1, None, "Line 1, column 1: The drawing begins here"),
    ],
)
def test_a_fault_gets_its_line_and_column(number, line, fault):
    with pytest.raises(MalformedError) as refusal:
        read_drawing(changed(SMALL, number, line))
    assert str(refusal.value).startswith(fault)


def test_a_fault_counts_the_lines_and_columns_around_the_drawing():
    with pytest.raises(MalformedError, match="Line 6, column 7"):
        read_drawing("Title\n\n" + each_line(changed(SMALL, 4, "|   ? M     |"), "  {}".format))


@pytest.mark.parametrize("form", FORMS)
def test_a_lost_or_stray_line_is_never_read_as_another_maze(form):
    maze = MAZES[1]
    text = FORMS[form](maze)
    for number, line in enumerate(text.split("\n"), 1):
        for slip in None, f"\n{line}", f"hello there\n{line}":
            with suppress(MalformedError):
                assert read_drawing(changed(text, number, slip)) == maze


def test_a_garbled_drawing_is_read_or_refused_and_nothing_else():
    rng, outcomes = Random(4), set()
    for form in list(FORMS.values()) * 40:
        text = list(form(SMALL_MAZE))
        for _ in range(rng.randint(1, 12)):
            at = rng.randrange(len(text))
            text[at : at + rng.randrange(3)] = rng.choices("+-|#_ o.SF\n\t", k=rng.randrange(3))
        try:
            outcomes.add(type(read_drawing("".join(text))))
        except MalformedError:
            outcomes.add(MalformedError)
    assert outcomes == {Maze, MalformedError}


@pytest.mark.parametrize(
    "text",
    ["", " \n\t\n", "Dear Theseus,\nno maze today.\nAriadne", "+---+", "| a | b |\n|---|---|\n| 1 | 2 |"],
)
def test_a_text_without_a_drawing_cannot_be_read(text):
    with pytest.raises(MalformedError):
        read_drawing(text)


@pytest.mark.parametrize("size", [(33, 33), (40, 40), (100, 5)])
def test_a_drawing_that_is_too_large_to_play_is_still_read(size):
    assert problems(read_drawing(blocks(empty(*size))))[0].code == "size"


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (write_drawing(empty(101, 5)), "at most 100"),
        (write_drawing(empty(5, 101)), "at most 100"),
        ("|\n" * 2_001, "2,000 lines"),
        ("#" * (LARGEST_DRAWING + 1), "500 kB"),
    ],
    ids=["wide", "high", "lines", "bytes"],
)
def test_a_drawing_past_a_limit_is_refused(text, limit):
    with pytest.raises(MalformedError, match=limit):
        read_drawing(text)
