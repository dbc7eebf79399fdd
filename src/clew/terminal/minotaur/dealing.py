"""Dealing the mazes that were brought in files. Nobody draws one in a terminal."""

from msgspec.structs import replace

from clew.minotaur.classic.referee import Deal
from clew.table.entries import Began, Change
from clew.table.state import Table


def with_picked_mazes(change: Change, table: Table) -> Change:
    """A change, and if it begins a game of Minotaur, with the maze that any seat picked.

    A picked maze is known once it has been played, so a rematch has a fresh one.
    """
    if table.match or not isinstance(change, Began) or not isinstance(deal := change.deal, Deal):
        return change
    dealt = zip(table.lineup, deal.drawings, strict=False)
    drawings = tuple(seat.picks.get("maze") or drawing for seat, drawing in dealt)
    return replace(change, deal=replace(deal, drawings=drawings))
