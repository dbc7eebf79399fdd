"""The Textual widgets that the screens are made of, and the page that shows a long text."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, Static

from clew.grid import DIRECTIONS
from clew.i18n import say
from clew.terminal.layout import fit_width, join_lines
from clew.terminal.scene import Panel, Scene, UiState
from clew.terminal.theme import FAINT, GOLD

WIDTH, HEIGHT = 80, 24
_SIDE_WIDTH = 39
_PAN_KEYS = dict(
    zip(("shift+up", "shift+right", "shift+down", "shift+left"), DIRECTIONS.values(), strict=True)
)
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


class SceneScreen(Screen[None]):
    """The layout of a scene: its caption, its picture, its roster, a panel, the log, and a status line."""

    AUTO_FOCUS = ""

    def compose(self) -> ComposeResult:
        with Vertical(id="frame"):
            yield Static(id="caption")
            with Horizontal():
                yield SizedLines(id="picture")
                with Vertical(id="side"):
                    yield Static(id="roster")
                    yield PanelWidget()
                    yield SizedLines(id="log")
            yield Static(id="keys")

    def show_scene(self, title: str, scene: Scene[Any], panel: Panel, cursor: int | None) -> None:
        """Shows a scene, with this panel beside its picture."""
        frame, (width, height) = self.query_one("#frame"), scene.picture_size
        frame.styles.max_width = max(WIDTH, width + _SIDE_WIDTH)
        frame.styles.max_height = max(HEIGHT, height + 2)
        self.query_one("#caption", Static).update(
            Text.assemble((f"{title}  ", f"bold {GOLD}"), scene.caption())
        )
        self.query_one("#picture", SizedLines).show(scene.picture)
        self.query_one("#roster", Static).update(join_lines(roster := scene.roster()))
        self.query_one("#side").set_class(panel.hides_roster or not roster, "-tall")
        self.query_one(PanelWidget).show(panel, cursor)

    def show_status(self, line: Text) -> None:
        """Sets the bottom line."""
        self.query_one("#keys", Static).update(line)

    def pan_or_scroll(self, key: str, ui: UiState) -> None:
        """Pans the picture or scrolls the panel, if that is what a key does."""
        if key in _PAN_KEYS:
            ui.pan = ui.pan[0] + _PAN_KEYS[key][0], ui.pan[1] + _PAN_KEYS[key][1]
        elif key == "pageup":
            self.query_one("#scroll").scroll_page_up(animate=False)
        elif key == "pagedown":
            self.query_one("#scroll").scroll_page_down(animate=False)

    @staticmethod
    def key_name(event: events.Key) -> str:
        """A key's name, with a letter in lower case."""
        return event.character.lower() if event.character and event.character.isalpha() else event.key


def key_line(keys: Sequence[tuple[str, str]], width: int) -> Text:
    """Each key's name and what it does, on one line. The first are left out if they do not all fit."""
    texts = [Text.assemble((key, "bold"), (f" {does}", FAINT)) for key, does in keys]
    while len(texts) > 1 and Text("  ").join(texts).cell_len > max(WIDTH, width) - 2:
        del texts[0]
    return Text("  ").join(texts)


class TextPage(Screen[None]):
    """A screen of scrollable text, such as the rules or the log."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter,space,q,l,h,s,question_mark", "dismiss")]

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
