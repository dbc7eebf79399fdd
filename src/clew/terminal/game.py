"""The interface through which a game plugs into the terminal client."""

from collections.abc import Mapping
from typing import Any, ClassVar

from clew.i18n import Message
from clew.table.entries import Change
from clew.table.state import Table
from clew.terminal.scene import Scene


class TerminalGame:
    """What the terminal client needs from one game. The three attributes must be set; the methods may be."""

    name: ClassVar[Message]  #: As it is written in a sentence.
    heading: ClassVar[Message]  #: As it is written at the top of the screen.
    scene_type: ClassVar[type[Scene[Any]]]

    def adjust_change(self, change: Change, table: Table) -> Change:
        """Lets the game alter a change that a person's request led to, before it is logged."""
        return change

    def resume_warnings(self, table: Table, documents: Mapping[str, bytes]) -> list[str]:
        """Warnings to show when a saved game is resumed with these documents."""
        return []
