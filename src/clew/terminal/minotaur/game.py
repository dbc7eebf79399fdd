"""Plugs Minotaur into the terminal client."""

from msgspec.structs import replace

from clew.i18n import message
from clew.minotaur.classic.referee import Deal
from clew.table.entries import Began, Change
from clew.table.state import Table
from clew.terminal.game import TerminalGame
from clew.terminal.minotaur.scene import MinotaurScene


class TerminalMinotaur(TerminalGame):
    """Minotaur's names and scene, and its use of maze files. Nobody draws a maze in a terminal."""

    name = message("terminal.minotaur.name")
    heading = message("terminal.minotaur.heading")
    scene_type = MinotaurScene

    def adjust_change(self, change: Change, table: Table) -> Change:
        """Puts the mazes from ``--maze`` into the first game's deal, in place of generated ones.

        A rematch keeps its generated mazes, since the players now know those from the files.
        """
        if table.match or not isinstance(change, Began) or not isinstance(deal := change.deal, Deal):
            return change
        dealt = zip(table.lineup, deal.drawings, strict=False)
        drawings = tuple(seat.picks.get("maze") or drawing for seat, drawing in dealt)
        return replace(change, deal=replace(deal, drawings=drawings))
