"""How Enigma's options in Python differ from those at a table."""

from typing import Any

from clew.enigma.boards.board import BoardSet
from clew.lab.config.base import GameConfig


class EnigmaConfig(GameConfig, frozen=True):
    """Enigma's checked settings. There are no hints or riddle packs in Python."""

    modes = ("classic", "party")
    table_only_options = ("hints", "riddles", "hide_wrong")
    party_only_options = ("rounds", "play_on")

    @staticmethod
    def prepare_options(chosen: dict[str, Any]) -> dict[str, Any]:
        """Takes the number of rows from the caller's boards, unless it was given."""
        boards = chosen.get("boards")
        return {"rows": boards.rows} | chosen if isinstance(boards, BoardSet) else chosen
