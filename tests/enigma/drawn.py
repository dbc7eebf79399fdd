"""Test helpers: Enigma boards and positions, built from ASCII drawings.

::

       5   6   7
    C  *---o---1
               |
    B          0

The first line numbers the columns. A digit is that seat's piece, ``o`` any other square, and ``*`` a square
that the test is about. Every square that is not drawn is a track by itself.
"""

import re
from inspect import cleandoc

from msgspec.structs import replace

from clew.enigma.boards.board import COLUMNS, Board
from clew.enigma.classic.rules import Position, Setup, boards_in_play
from clew.grid import neighbours
from tests.playing import play

#: Three boards of seven rows that lead out between them, so that random play soon ends.
LADDER = (
    """
       6   7   8
    G      o---o
    F      o
           |
    E  o---o
    D      o
           |
    C      o
           |
    B      o
           |
    A      o
    """,
    """
       6   7   8
    G      o
           |
    F      o
           |
    E      o
           |
    D      o
    C
    B      o---o
           |
    A      o
    """,
    """
       6   7   8
    G      o---o
               |
    F      o---o
           |
    E      o
           |
    D      o
           |
    C  o---o
    B  o---o
           |
    A      o
    """,
)


def _read(drawing):
    """The mark on each drawn square, and the pairs of squares that a line joins."""
    header, *lines = cleandoc(drawing).splitlines()
    columns = {number.start(): number[0] for number in re.finditer(r"\d+", header)}
    ink = {(x, y): mark for y, line in enumerate(lines) for x, mark in enumerate(line) if mark != " "}
    squares = {(x, y): ink[0, y] + columns[x] for x, y in ink if x in columns and (0, y) in ink}
    joins = [(at, squares[x + 4, y]) for (x, y), at in squares.items() if ink.get((x + 2, y)) == "-"]
    joins += [(at, squares[x, y + 2]) for (x, y), at in squares.items() if ink.get((x, y + 1)) == "|"]
    return {square: ink[place] for place, square in squares.items()}, joins


def marked(drawing, mark="*"):
    return {square for square, found in _read(drawing)[0].items() if found == mark}


def board(drawing="7", rows=13):
    """A whole board that has the drawn tracks."""
    track_at = {square: [square] for square in neighbours(COLUMNS, rows)}
    for one, other in _read(drawing)[1]:
        head, tail = track_at[one], track_at[other]
        track = (head if head[-1] == one else head[::-1]) + (tail if tail[0] == other else tail[::-1])
        track_at |= dict.fromkeys(track, track)
    return Board(tracks=tuple(dict.fromkeys(" ".join(track) for track in track_at.values())))


def setup(*drawings, players=2, first=0, rows=13):
    """A setup whose first boards are drawn. The others have no track longer than a square."""
    boards = [board(drawing, rows) for drawing in drawings]
    boards += [board(rows=rows)] * (boards_in_play(players) - len(boards))
    return Setup(players=players, first=first, rows=rows, boards=tuple(boards))


def ladder(players=2, first=0):
    return setup(*(LADDER * 2)[: boards_in_play(players)], players=players, first=first, rows=7)


def position(*drawings, **options):
    """The start of a turn, with one drawing for each board, and the pieces that are drawn in their places."""
    start = Position.start(setup(*drawings, **options))
    squares = list(start.squares)
    for index, drawing in enumerate(drawings):
        for square, mark in _read(drawing)[0].items():
            if mark.isdigit():
                assert start.holds[int(mark)] == index, f"Seat {mark} does not play on board {index}."
                squares[int(mark)] = square
    return replace(start, squares=tuple(squares))


def choices(position, roll):
    """Where the player whose turn it is may go with a roll: squares, "out" or "stay"."""
    return {event.value or event.verb for event in play(position, f"{position.turn} roll {roll}").legal()}


def assert_leads_to_the_stars(roll, drawing, **options):
    assert choices(position(drawing, **options), roll) == marked(drawing)
