"""Dealing the mazes that were asked for. Nobody draws one in a terminal."""

from random import Random

from msgspec.structs import replace

from clew.minotaur.drawing import write_drawing
from clew.minotaur.generator import new_maze
from clew.minotaur.referee import Deal
from clew.table.entries import Began, Change
from clew.table.state import Table


def with_picked_mazes(change: Change, table: Table, dice: Random) -> Change:
    """A change, and if it begins a game of Minotaur, with the maze or the level that each seat picked.

    A picked maze is known once it has been played, so a rematch has a fresh one.
    """
    if not isinstance(change, Began) or not isinstance(deal := change.deal, Deal):
        return change
    drawings = list(deal.drawings)
    for place, seat in enumerate(table.lineup):
        if seat.picks.get("maze") and table.match is None:
            drawings[place] = seat.picks["maze"]
        elif level := seat.picks.get("level"):
            drawings[place] = write_drawing(new_maze(dice, deal.width, deal.height, level, deal.house_rules))
    return replace(change, deal=replace(deal, drawings=tuple(drawings)))
