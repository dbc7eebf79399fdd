"""Plugs Minotaur into the terminal client."""

from msgspec.structs import replace

from clew.i18n import message
from clew.minotaur.classic.referee import Deal
from clew.table.entries import Began, Change
from clew.table.state import Table
from clew.table.views.screen import TableView
from clew.terminal.game import TerminalGame
from clew.terminal.minotaur.editor.scene import EditorScene
from clew.terminal.minotaur.review import MinotaurReview
from clew.terminal.minotaur.scene import MinotaurScene
from clew.terminal.scene import Drafts, UiState


class TerminalMinotaur(TerminalGame):
    """Minotaur's names, scenes and review, and its use of maze files."""

    name = message("terminal.minotaur.name")
    heading = message("terminal.minotaur.heading")
    review_type = MinotaurReview

    def scene(self, table: TableView, ui: UiState, drafts: Drafts) -> MinotaurScene:
        scene = MinotaurScene(table, ui)
        return scene if scene.view.maps else EditorScene(table, ui, drafts)

    def adjust_change(self, change: Change, table: Table) -> Change:
        """Puts the mazes from ``--maze`` into the first game's deal, in place of generated ones.

        A rematch keeps its generated mazes, since the players now know those from the files.
        """
        if table.match or not isinstance(change, Began) or not isinstance(deal := change.deal, Deal):
            return change
        dealt = zip(table.lineup, deal.drawings, strict=False)
        drawings = tuple(seat.picks.get("maze") or drawing for seat, drawing in dealt)
        return replace(change, deal=replace(deal, drawings=drawings))
