"""The parts of the screen."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, Static

from clew.enigma.classic.referee import LONGEST_TEXT
from clew.terminal.look import FAINT, GOLD, fitted
from clew.terminal.scene import Card

_MENU_WIDTH = 34


def stacked(lines: Sequence[Text]) -> Text:
    """Lines as one text."""
    return Text("\n").join(lines)


class Drawing(Widget):
    """Lines that are drawn to fit the room that there is."""

    _draw: Callable[[int, int], Sequence[Text]] | None = None

    def show(self, draw: Callable[[int, int], Sequence[Text]]) -> None:
        """From now on, asks `draw` for its lines with its width and height."""
        self._draw = draw
        self.refresh()

    def render(self) -> Text:
        return stacked(self._draw(*self.size) if self._draw else [])


class CardPanel(Vertical):
    """What to do now: some words, perhaps a field, and a menu."""

    _words: Text | None = None

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="scroll", can_focus=False):
            yield Static(id="words")
        with Horizontal(id="typing"):
            yield Static(id="pointer")
            yield Input(max_length=LONGEST_TEXT, compact=True, select_on_focus=False)
        yield Static(id="menu")

    def on_mount(self) -> None:
        self.watch(self.query_one(VerticalScroll), "show_vertical_scrollbar", self._mention_scrolling)

    def show(self, card: Card, cursor: int | None) -> None:
        """Shows a card. The cursor counts the choices that have a label."""
        self.border_title = Text(card.title, "bold")
        self.styles.border = "round", card.colour
        if (words := stacked(card.lines)) != self._words:
            self._words, scroll = words, self.query_one(VerticalScroll)
            self.query_one("#words", Static).update(words)
            (scroll.scroll_end if card.news_last else scroll.scroll_home)(animate=False)
        field, menu = self.query_one(Input), []
        for index, choice in enumerate(choice for choice in card.choices if choice.label):
            if choice.typed:
                field.placeholder = choice.label
                continue
            key, here = "".join(choice.keys[:1]), index == cursor
            line = fitted(f"{'▸' if here else ' '} {choice.label}", _MENU_WIDTH - 2) + f"{key:1} "
            menu.append(Text(line, f"bold reverse {card.colour}" if here else ""))
            menu[-1].stylize("" if here else GOLD, -2)
        self.query_one("#typing").display = card.typed
        self.query_one("#pointer", Static).update("▸" if cursor == 0 else "")
        self.screen.set_focus(field if card.typed else None)
        self.query_one("#menu", Static).update(stacked(menu))
        self.query_one("#menu").display = bool(menu)

    def _mention_scrolling(self, overflows: bool) -> None:
        self.border_subtitle = Text("PgUp PgDn for more") if overflows else None


class Page(Screen[None]):
    """Something to read: the rules, or the log."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter,space,q,l,question_mark", "dismiss")]

    def __init__(self, heading: str, text: Text, at_end: bool = False) -> None:
        super().__init__()
        self._heading, self._text, self._at_end = heading, text, at_end

    def compose(self) -> ComposeResult:
        with VerticalScroll() as scroll:
            scroll.border_title = Text(self._heading, "bold")
            scroll.border_subtitle = Text("↑ ↓ scroll · Esc back", FAINT)
            yield Static(self._text)

    def on_mount(self) -> None:
        self.query_one(VerticalScroll).focus()
        if self._at_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)
