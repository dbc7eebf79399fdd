"""The Textual app that ``clew play`` runs."""

import os
from collections.abc import Sequence
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter, NoColor

from clew.i18n import Message
from clew.terminal.screens.game import GameScreen
from clew.terminal.sitting import Sitting
from clew.terminal.theme import THEME, AsciiFilter


class ClewApp(App[Message]):
    """Shows a game until someone quits. If the game can no longer be saved, it exits with the reason."""

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(self, sitting: Sitting, plain: bool = False, notice: str = "") -> None:
        self._plain_filters: list[LineFilter] = [NoColor(), AsciiFilter()] if plain else []
        super().__init__(ansi_color=plain or "NO_COLOR" in os.environ)
        self.game_screen = GameScreen(sitting, notice)
        self.register_theme(THEME)
        self.theme = THEME.name

    def on_mount(self) -> None:
        self.push_screen(self.game_screen)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._plain_filters]
