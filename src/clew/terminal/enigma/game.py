"""Plugs Enigma into the terminal client."""

from collections.abc import Mapping

from clew.game import SHARED_PREFIX, Action
from clew.i18n import message, say
from clew.table.state import Table
from clew.terminal.enigma.scene import EnigmaScene
from clew.terminal.game import TerminalGame


class TerminalEnigma(TerminalGame):
    """Enigma's names and scene, and its check that a resumed game still has its pack."""

    name = message("terminal.enigma.name")
    heading = message("terminal.enigma.heading")
    scene_type = EnigmaScene

    def resume_warnings(self, table: Table, documents: Mapping[str, bytes]) -> list[str]:
        """Warns if the game's own pack of riddles is missing from the save."""
        needed = table.game.documents_needed(table.options, Action(0, "ask"))
        lost = any(key.startswith(SHARED_PREFIX) and key not in documents for key in needed)
        return [say("terminal.enigma.pack-lost")] if lost else []
