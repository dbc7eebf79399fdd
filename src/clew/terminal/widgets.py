"""The Textual widgets that the game screen is made of, and the page that shows the rules or the log."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, Static

from clew.i18n import say
from clew.terminal.layout import fit_width, join_lines
from clew.terminal.scene import Panel
from clew.terminal.theme import FAINT, GOLD

_MENU_WIDTH = 34
_PANEL_HEIGHT = 20  #: Inside its border, at 80 × 24.
_TEXT_HEIGHT = 14


class SizedLines(Widget):
    """Shows the lines that a function draws for the widget's current width and height."""

    _draw: Callable[[int, int], Sequence[Text]] | None = None

    def show(self, draw: Callable[[int, int], Sequence[Text]]) -> None:
        """Sets the function that draws the lines, and redraws."""
        self._draw = draw
        self.refresh()

    def render(self) -> Text:
        return join_lines(self._draw(*self.size) if self._draw else [])


class PanelWidget(Vertical):
    """Shows a `Panel`: its text, its text field if it has one, and its menu."""

    _text: Text | None = None

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="scroll", can_focus=False):
            yield Static(id="words")
        with Horizontal(id="typing"):
            yield Static(id="pointer")
            yield Input(compact=True, select_on_focus=False)
        yield Static(id="menu")

    def on_mount(self) -> None:
        self.watch(self.query_one(VerticalScroll), "show_vertical_scrollbar", self._show_scroll_hint)

    def show(self, panel: Panel, cursor: int | None) -> None:
        """Shows a panel. The cursor counts the choices that have a label."""
        self.border_title = Text(panel.title, "bold")
        self.styles.border = "round", panel.colour
        if (words := join_lines(panel.lines)) != self._text:
            self._text, scroll = words, self.query_one(VerticalScroll)
            self.query_one("#words", Static).update(words)
            (scroll.scroll_end if panel.scroll_to_end else scroll.scroll_home)(animate=False)
        field, menu = self.query_one(Input), []
        for index, choice in enumerate(choice for choice in panel.choices if choice.label):
            if choice.text_limit:
                field.placeholder, field.max_length = choice.label, choice.text_limit
                continue
            key, selected = "".join(choice.keys[:1]), index == cursor
            line = fit_width(f"{'▸' if selected else ' '} {choice.label}", _MENU_WIDTH - 2) + f"{key:1} "
            menu.append(Text(line, f"bold reverse {panel.colour}" if selected else ""))
            menu[-1].stylize("" if selected else GOLD, -2)
        self.query_one("#scroll").styles.max_height = min(_TEXT_HEIGHT, _PANEL_HEIGHT - len(menu))
        self.query_one("#typing").display = panel.has_field
        self.query_one("#pointer", Static).update("▸" if cursor == 0 else "")
        self.screen.set_focus(field if panel.has_field else None)
        self.query_one("#menu", Static).update(join_lines(menu))
        self.query_one("#menu").display = bool(menu)

    def _show_scroll_hint(self, overflows: bool) -> None:
        self.border_subtitle = Text(say("terminal.hint.more")) if overflows else None


class TextPage(Screen[None]):
    """A screen of scrollable text: the rules, or the log."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter,space,q,l,question_mark", "dismiss")]

    def __init__(self, heading: str, text: Text, at_end: bool = False) -> None:
        super().__init__()
        self._heading, self._text, self._at_end = heading, text, at_end

    def compose(self) -> ComposeResult:
        with VerticalScroll() as scroll:
            scroll.border_title = Text(self._heading, "bold")
            scroll.border_subtitle = Text(say("terminal.hint.page"), FAINT)
            yield Static(self._text)

    def on_mount(self) -> None:
        self.query_one(VerticalScroll).focus()
        if self._at_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)
