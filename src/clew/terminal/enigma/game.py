"""Plugs Enigma into the terminal client."""

from collections.abc import Mapping

from clew.enigma.cards import RiddleOptions
from clew.i18n import message, say
from clew.parsing import convert
from clew.table.state import Table
from clew.table.views.screen import TableView
from clew.terminal.enigma.review import EnigmaReview
from clew.terminal.enigma.scene import EnigmaScene
from clew.terminal.game import TerminalGame
from clew.terminal.scene import Drafts, UiState


class TerminalEnigma(TerminalGame):
    """Enigma's names, scene and review, and its check that a resumed game still has its pack."""

    name = message("terminal.enigma.name")
    heading = message("terminal.enigma.heading")
    review_type = EnigmaReview

    def scene(self, table: TableView, ui: UiState, drafts: Drafts) -> EnigmaScene:
        return EnigmaScene(table, ui)

    def resume_warnings(self, table: Table, documents: Mapping[str, bytes]) -> list[str]:
        """Warns if the game's own pack of riddles is missing from the save."""
        pack = convert(table.options["riddles"], RiddleOptions, "unreadable.options").pack
        lost = pack and pack.document_key not in documents
        return [say("terminal.enigma.pack-lost")] if lost else []
