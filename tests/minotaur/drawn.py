"""Test helpers: mazes, positions and matches of Minotaur, built from ASCII drawings."""

from inspect import cleandoc

from clew.minotaur.classic.referee import Deal, Match
from clew.minotaur.classic.rules import Position
from clew.minotaur.formats.read_text import read_drawing
from clew.minotaur.house_rules import HouseRules
from tests.playing import LoggedMatch, play

#: A maze that meets M1 to M6, with a minotaur on each way to the treasure.
LEGAL = """
    +---+---+---+---+---+
    |   |               |
    +   +---+   +---+   +
    |       |           |
    +   +---+   +---+---+
    | M       F |       |
    +   +---+   +---+   +
    |   |     M         |
    +   +   +   +---+   +
    | S     |           |
    +---+---+---+---+---+
"""

#: The treasure is one step east. One step north is a minotaur.
FORK = """
    +---+---+
    | M |   |
    +   +---+
    | S   F |
    +---+---+
"""


def maze(drawing):
    return read_drawing(cleandoc(drawing))


def alone(drawing, **house_rules):
    return tally(drawing, players=1, **house_rules)


def tally(drawing, players=2, **house_rules):
    return Position.start([maze(drawing)] * players, "tally", 0, HouseRules(**house_rules))


def race(drawing, first=0, **house_rules):
    return Position.start([maze(drawing)] * 2, "race", first, HouseRules(**house_rules))


def walk(seat, steps):
    """The events of rolling as many as there are steps, and taking them.

    >>> walk(0, "NE")
    '0 roll 2, 0 step N, 0 step E'
    """
    return ", ".join([f"{seat} roll {len(steps)}", *(f"{seat} step {side}" for side in steps)])


def knocked_back(seat):
    """The events of a turn in `FORK` that ends back on the start."""
    return f"{walk(seat, 'N')}, {seat} fight 2"


def after(position, *turns):
    """Seat 0's run after some events."""
    return play(position, *turns).runs[0]


def table(mode="race", first=0, seed=0, **house_rules):
    """A table for two, with sheets of 5 × 5 squares that are still blank."""
    return LoggedMatch(Match.start(Deal(2, first, mode, 5, 5, HouseRules(**house_rules))), seed=seed)


def exploring(drawing=LEGAL, **options):
    """A table at which seat 0 explores the drawing, and seat 1 explores `LEGAL`."""
    return table(**options).act(0, "design", maze(LEGAL).plan).act(1, "design", maze(drawing).plan)
