"""Mazes as text drawings. Clew writes one form, and reads all the usual ones."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from clew.errors import MalformedError
from clew.grid import DIRECTIONS, Direction, Square, locate, neighbours, square_at
from clew.minotaur.formats.find_drawing import find_sketches
from clew.minotaur.formats.read_tiles import LONGEST_SIDE, Tiles, trace
from clew.minotaur.mazes.maze import Maze, Ways
from clew.text import decode

#: The most bytes in a file, or characters in a text, that is searched for a drawing.
LARGEST_DRAWING = 500_000

_TAB_STOPS = (8, 4, 2)


class Reading(NamedTuple):
    """A maze, and what its reader should be told of how the drawing was taken."""

    maze: Maze
    notes: tuple[str, ...] = ()


def write_drawing(maze: Maze) -> str:
    """A maze in the form that Clew writes, with S for the start, F for the finish and M for a minotaur."""
    marks: dict[Square | None, str] = {}
    for letter, square in (("S", maze.start), ("F", maze.finish), *(("M", at) for at in maze.minotaurs)):
        marks[square] = marks.get(square, "") + letter
    ways, names = maze.ways, list(neighbours(maze.width, maze.height))
    lines = ["+" + "---+" * maze.width]
    for row in reversed(range(maze.height)):
        squares = names[row * maze.width : (row + 1) * maze.width]
        lines.append("|" + "".join(f"{marks.get(s, ''):^3}{' ' if 'E' in ways[s] else '|'}" for s in squares))
        lines.append("+" + "".join("   +" if "S" in ways[s] else "---+" for s in squares))
    return "\n".join(lines)


def read_drawing(text: str) -> Maze:
    """The maze that a drawing shows, legal or not. Raises `MalformedError` if it cannot be read.

    >>> read_drawing("#####\\n#S E#\\n#####").shortest_route
    ('A1', 'A2')
    """
    return read_with_notes(text).maze


def read_with_notes(drawing: str | bytes) -> Reading:
    """As `read_drawing`, with notes. The bytes of a file may be in any usual encoding."""
    if len(drawing) > LARGEST_DRAWING:
        raise MalformedError(f"A drawing can be at most {LARGEST_DRAWING // 1_000} kB.")
    text = decode(drawing) if isinstance(drawing, bytes) else drawing
    if maze := _read_own_form(text):
        return Reading(maze)
    if "\t" in text:
        text = max(map(text.expandtabs, _TAB_STOPS), key=_lines_alike)
    return _read_any_form(text)


def _lines_alike(text: str) -> int:
    """How many lines have the commonest length. The right tab stops square a drawing up."""
    return max(Counter(len(line) for line in map(str.rstrip, text.splitlines()) if line).values(), default=0)


def _read_own_form(text: str) -> Maze | None:
    """The maze, if the text is just as Clew writes it. Every record and log is read by this short cut."""
    width = text.find("\n") // 4
    if not 0 < width <= LONGEST_SIDE or not _own_form(width).fullmatch(text):
        return None
    lines = text.splitlines()
    letters = "".join([line[2::4] for line in lines[-2::-2]])
    if letters.count("S") > 1 or letters.count("F") > 1:
        return None
    ways = _ways([line[::2] for line in lines])
    marked = [(letter, square) for letter, square in zip(letters, ways, strict=True) if letter != " "]
    ends, minotaurs = dict(marked), frozenset(square for letter, square in marked if letter == "M")
    return Maze(width, len(lines) // 2, ways, ends.get("S"), ends.get("F"), minotaurs)


@lru_cache(maxsize=32)
def _own_form(width: int) -> re.Pattern[str]:
    edge, dots = re.escape("+" + "---+" * width), rf"\+(?:---\+|   \+){{{width}}}"
    squares = rf"\|(?: [SFM ] [| ]){{{width - 1}}} [SFM ] \|"
    return re.compile(rf"{edge}\n(?:{squares}\n{dots}\n){{0,{LONGEST_SIDE - 1}}}{squares}\n{edge}\n?")


def _read_any_form(text: str) -> Reading:
    sketch, *others = find_sketches(text)
    tiles = trace(sketch)
    rows = tiles.rows
    width, height = len(rows[0]) // 2, len(rows) // 2
    solid = [
        square_at(height - 1 - y, x)
        for y, row in enumerate(rows[1::2])
        for x, tile in enumerate(row[1::2])
        if tile != " "
    ]
    ways = _sealed(_ways(rows), frozenset(solid))
    start, goals, minotaurs = _marked_squares(tiles)
    finish = goals[0] if goals else None
    notes = []
    if others:
        notes.append(f"Read the largest of {len(others) + 1} drawings, at line {sketch.lines[0].number}.")
    if len(goals) > 1:
        reached = Maze(width, height, ways).reach(start) if start else {}
        nearest = next((square for square in reached if square in goals and square != start), None)
        finish = nearest or finish
        notes.append(f"Took {finish}, the {'nearest' if nearest else 'first'} of {len(goals)} goal squares.")
    if gaps := (rows[0][1::2] + rows[-1][1::2] + "".join(row[0] + row[-1] for row in rows[1::2])).count(" "):
        notes.append(f"Closed {gaps} {'gap' if gaps == 1 else 'gaps'} in the outer wall.")
    if solid:
        notes.append(f"Walled in {len(solid)} solid {'square' if len(solid) == 1 else 'squares'}.")
    return Reading(Maze(width, height, ways, start, finish, frozenset(minotaurs)), tuple(notes))


def _marked_squares(tiles: Tiles) -> tuple[Square | None, list[Square], list[Square]]:
    """The start, the goals and the minotaurs. Raises `MalformedError` at a second start."""
    marked: dict[str, dict[Square, None]] = {"S": {}, "F": {}, "M": {}}
    for letter, y, x, line, column in tiles.marks:
        marked[letter][square_at((len(tiles.rows) - 2 - y) // 2, x // 2)] = None
        if len(marked["S"]) > 1:
            raise line.fault(column, f"This is a second start, after {next(iter(marked['S']))}. Keep one.")
    return next(iter(marked["S"]), None), list(marked["F"]), list(marked["M"])


def _ways(rows: Sequence[str]) -> Ways:
    """The ways through rows of tiles, in which a blank is an open side."""
    ways: dict[Square, dict[Direction, Square]] = {}
    for square, sides in _sides(len(rows[0]) // 2, len(rows) // 2):
        ways[square] = open_sides = {}
        for y, x, side, onward in sides:
            if rows[y][x] == " ":
                open_sides[side] = onward
    return ways


@lru_cache(maxsize=8)
def _sides(width: int, height: int) -> list[tuple[Square, list[tuple[int, int, Direction, Square]]]]:
    """Each square's inner sides: the tile of each, its direction and the square beyond."""
    found = []
    for square, beside in neighbours(width, height).items():
        row, column = locate(square)
        y, x = 2 * (height - row) - 1, 2 * column + 1
        found.append((square, [(y - DIRECTIONS[d][0], x + DIRECTIONS[d][1], d, beside[d]) for d in beside]))
    return found


def _sealed(ways: Ways, solid: frozenset[Square]) -> Ways:
    return {
        square: {side: onward for side, onward in sides.items() if solid.isdisjoint((square, onward))}
        for square, sides in ways.items()
    }
