"""The interface through which a game plugs into the terminal client."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from clew.i18n import Message
from clew.table.entries import Change
from clew.table.state import Table
from clew.table.views.screen import TableView
from clew.terminal.review import Review
from clew.terminal.scene import Drafts, Scene, UiState


class TerminalGame(ABC):
    """What the terminal client needs from one game."""

    name: ClassVar[Message]  #: As it is written in a sentence.
    heading: ClassVar[Message]  #: As it is written at the top of the screen.
    review_type: ClassVar[type[Review[Any]]]

    @abstractmethod
    def scene(self, table: TableView, ui: UiState, drafts: Drafts) -> Scene[Any]:
        """The scene that shows a view."""

    def adjust_change(self, change: Change, table: Table) -> Change:
        """Lets the game alter a change that a person's request led to, before it is logged."""
        return change

    def resume_warnings(self, table: Table, documents: Mapping[str, bytes]) -> list[str]:
        """Warnings to show when a saved game is resumed with these documents."""
        return []
