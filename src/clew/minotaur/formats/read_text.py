"""Reads a maze from a text drawing, in Clew's own form or any of the usual ones."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from clew.errors import MalformedError
from clew.grid import DIRECTIONS, Direction, Square, locate, neighbours, square_at
from clew.i18n import Message, message
from clew.minotaur.formats.find_drawing import find_drawings
from clew.minotaur.formats.read_squares import read_squares
from clew.minotaur.formats.read_tiles import LONGEST_SIDE, Tiles, read_tiles
from clew.minotaur.mazes.maze import Maze, Ways
from clew.text import decode

#: The most bytes in a file, or characters in a text, that is searched for a drawing.
LARGEST_DRAWING = 500_000

_TAB_STOPS = (8, 4, 2)


class MazeWithNotes(NamedTuple):
    """A maze read from a drawing, and notes for the player on what was guessed or mended."""

    maze: Maze
    notes: tuple[Message, ...] = ()


def read_drawing(text: str) -> Maze:
    """The maze that a drawing shows, legal or not. Raises `MalformedError` if it cannot be read.

    >>> read_drawing("#####\\n#S E#\\n#####").shortest_route
    ('A1', 'A2')
    """
    return read_with_notes(text).maze


def read_with_notes(drawing: str | bytes) -> MazeWithNotes:
    """As `read_drawing`, with notes. The bytes of a file may be in any usual encoding."""
    text = text_of(drawing)
    if maze := _read_own_form(text):
        return MazeWithNotes(maze)
    if "\t" in text:
        text = max(map(text.expandtabs, _TAB_STOPS), key=_count_equal_lines)
    return _read_any_form(text)


def text_of(drawing: str | bytes) -> str:
    """A drawing as text. Raises `MalformedError` if it is too large to search."""
    if len(drawing) > LARGEST_DRAWING:
        raise MalformedError("drawing.too-large", kilobytes=LARGEST_DRAWING // 1_000)
    return decode(drawing) if isinstance(drawing, bytes) else drawing


def _count_equal_lines(text: str) -> int:
    """How many lines have the commonest length, which is most with the right tab stops."""
    return max(Counter(len(line) for line in map(str.rstrip, text.splitlines()) if line).values(), default=0)


def _read_own_form(text: str) -> Maze | None:
    """The fast path for a text that is exactly as Clew writes it, as in records and logs. Otherwise None."""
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


def _read_any_form(text: str) -> MazeWithNotes:
    drawing, *others = find_drawings(text)
    squares = read_squares(drawing)
    tiles = squares or read_tiles(drawing)
    rows = tiles.rows
    width, height = len(rows[0]) // 2, len(rows) // 2
    solid = [
        square_at(height - 1 - y, x)
        for y, row in enumerate(rows[1::2])
        for x, tile in enumerate(row[1::2])
        if tile != " "
    ]
    ways = _without_solid_squares(_ways(rows), frozenset(solid))
    start, goals, minotaurs = _marked_squares(tiles)
    finish = goals[0] if goals else None
    notes = []
    if others:
        notes.append(message("drawing.note.largest", drawings=len(others) + 1, line=drawing.lines[0].number))
    if len(goals) > 1:
        reached = Maze(width, height, ways).reach(start) if start else {}
        nearest = next((square for square in reached if square in goals and square != start), None)
        finish = nearest or finish
        if nearest:
            notes.append(message("drawing.note.nearest-goal", square=finish, goals=len(goals)))
        else:
            notes.append(message("drawing.note.first-goal", square=finish, goals=len(goals)))
    if gaps := (rows[0][1::2] + rows[-1][1::2] + "".join(row[0] + row[-1] for row in rows[1::2])).count(" "):
        notes.append(message("drawing.note.gaps-closed", gaps=gaps))
    if squares:
        notes.append(message("drawing.note.character-squares"))
    elif solid:
        notes.append(message("drawing.note.solid-squares", squares=len(solid)))
    return MazeWithNotes(Maze(width, height, ways, start, finish, frozenset(minotaurs)), tuple(notes))


def _marked_squares(tiles: Tiles) -> tuple[Square | None, list[Square], list[Square]]:
    """The start, the goals and the minotaurs. Raises `MalformedError` at a second start."""
    marked: dict[str, dict[Square, None]] = {"S": {}, "F": {}, "M": {}}
    for letter, y, x, line, column in tiles.marks:
        marked[letter][square_at((len(tiles.rows) - 2 - y) // 2, x // 2)] = None
        if len(marked["S"]) > 1:
            raise line.error_at(column, message("drawing.second-start", first=next(iter(marked["S"]))))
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


def _without_solid_squares(ways: Ways, solid: frozenset[Square]) -> Ways:
    return {
        square: {side: onward for side, onward in sides.items() if solid.isdisjoint((square, onward))}
        for square, sides in ways.items()
    }


def read_numbered(index: int, drawing: Sequence[str]) -> Maze:
    """One of a record's mazes, given as a text or as its lines. An error says which it is."""
    try:
        return read_drawing(drawing if isinstance(drawing, str) else "\n".join(drawing))
    except MalformedError as error:
        raise MalformedError("minotaur.in-maze", index=index, problem=error.message) from None
