"""The main screen: it draws a game's scene, turns keys into requests, and runs the bots."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import get_args

from msgspec.structs import replace
from rich.text import Text
from textual import events, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Input, Static

from clew.errors import ClewError
from clew.game import Action
from clew.grid import DIRECTIONS
from clew.i18n import say
from clew.table import requests
from clew.table.entries import Pace
from clew.table.handlers.play import StaleError
from clew.terminal.games import TERMINAL_GAMES
from clew.terminal.layout import join_lines
from clew.terminal.save import SaveError
from clew.terminal.scene import Choice, UiState
from clew.terminal.sitting import Sitting
from clew.terminal.theme import FAINT, GOLD, RED
from clew.terminal.widgets import PanelWidget, SizedLines, TextPage
from clew.text import one_line

_PAN_KEYS = dict(
    zip(("shift+up", "shift+right", "shift+down", "shift+left"), DIRECTIONS.values(), strict=True)
)
_KEYS_WHILE_TYPING = "enter", "up", "down", "tab", "shift+tab", "pageup", "pagedown", "f1"
_WIDTH, _HEIGHT = 80, 24
_SIDE_WIDTH = 39


class GameScreen(Screen[None]):
    """The game's picture, and beside it the list of players, the panel of choices, and the end of the log."""

    AUTO_FOCUS = ""

    def __init__(self, sitting: Sitting, notice: str = "") -> None:
        super().__init__()
        self.sitting = sitting
        self._game = TERMINAL_GAMES[sitting.table.settings.game]
        self.busy = False  #: True while a slow action runs in a thread. Keys are ignored meanwhile.
        self._notice = notice
        self._ui = UiState()
        self._prompts: object = None
        self._bots_playing = False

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

    def on_mount(self) -> None:
        self._refresh_from_table()

    def on_resize(self) -> None:
        self._draw()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == "?":
            event.input.clear()
            self._show_rules()
        elif event.value:
            self._ui.cursor, self._notice = 0, ""
            self._draw()

    def on_key(self, event: events.Key) -> None:
        key = event.character.lower() if event.character and event.character.isalpha() else event.key
        if self._panel.has_field and key not in _KEYS_WHILE_TYPING:
            return
        event.stop()
        event.prevent_default()
        if not self.busy:
            self._notice = ""
            self._handle_key(key)
            self._draw()

    @property
    def _field(self) -> Input:
        return self.query_one(Input)

    @property
    def _menu(self) -> list[Choice]:
        return [choice for choice in self._panel.choices if choice.label]

    def _handle_key(self, key: str) -> None:
        ui, menu = self._ui, self._menu
        shortcut = next((choice for choice in self._panel.choices if key in choice.keys), None)
        match key:
            case _ if shortcut:
                self._choose(shortcut)
            case "enter" | "space" if menu and ui.cursor is not None:
                self._choose(menu[ui.cursor])
            case "tab" | "shift+tab" if not any(choice.preview is not None for choice in menu):
                self._scene.cycle_picture(1 if key == "tab" else -1)
            case "down" | "right" | "tab" | "up" | "left" | "shift+tab" if menu:
                step = 1 if key in ("down", "right", "tab") else -1
                ui.cursor = 0 if ui.cursor is None else (ui.cursor + step) % len(menu)
                ui.picture = menu[ui.cursor].preview if len(menu) > 1 else ui.picture
            case "up" | "right" | "down" | "left" if self._panel.choices:
                self._notice = self._panel.blocked_notice
            case _ if key in _PAN_KEYS:
                ui.pan = ui.pan[0] + _PAN_KEYS[key][0], ui.pan[1] + _PAN_KEYS[key][1]
            case "pageup":
                self.query_one("#scroll").scroll_page_up(animate=False)
            case "pagedown":
                self.query_one("#scroll").scroll_page_down(animate=False)
            case "question_mark" | "f1":
                self._show_rules()
            case "l":
                self.app.push_screen(
                    TextPage(say("terminal.log-title"), join_lines(self._log_sentences()), at_end=True)
                )
            case "p":
                paces = get_args(Pace)
                pace = paces[(paces.index(self.sitting.table.settings.pace) + 1) % len(paces)]
                self._run_request(partial(self.sitting.request, requests.Configure, pace=pace))
            case "q":
                self.app.exit()

    def _choose(self, choice: Choice) -> None:
        match choice.action:
            case "reveal":
                self._ui.revealed = not self._ui.revealed
            case "quit":
                self.app.exit()
            case "rematch":
                self._run_request(partial(self.sitting.request, requests.Rematch))
            case Action() as action:
                action = replace(action, value=self._field.value) if choice.text_limit else action
                if self.sitting.table.is_slow(action):
                    self.busy = True
                    self._act_in_thread(action)
                else:
                    self._run_request(partial(self.sitting.act, action))

    def _run_request(self, request: Callable[[], None]) -> None:
        with self._showing_result():
            request()

    @work
    async def _act_in_thread(self, action: Action) -> None:
        with self._showing_result():
            try:
                await asyncio.to_thread(self.sitting.act, action)
            finally:
                self.busy = False

    @work
    async def _run_bots(self) -> None:
        while self.app.return_code is None and (due := self.sitting.next_bot_turn()):
            turn, seconds = due
            try:
                action, _ = await asyncio.gather(
                    asyncio.to_thread(self.sitting.choose_bot_action, turn), asyncio.sleep(seconds)
                )
            except ClewError as error:  # A bot of the player's own has failed.
                self.app.exit(error.message, return_code=2)
                return
            with self._showing_result(), suppress(StaleError):
                self.sitting.play_bot_action(turn, action)
        self._bots_playing = False

    @contextmanager
    def _showing_result(self) -> Iterator[None]:
        """Wraps a request: shows any refusal, then refreshes. Exits if the game cannot be saved."""
        try:
            yield
        except SaveError as error:
            self.app.exit(error.message, return_code=2)
        except ClewError as error:
            self._notice = str(error)
        if self.app.is_running:  # A thread may finish while the screen is being taken down.
            self._refresh_from_table()

    def _refresh_from_table(self) -> None:
        """Takes a fresh view of the table, redraws, and starts the bots if one is due."""
        table = self._table = self.sitting.view()
        own = [prompt for seat, prompt in zip(table.seats, table.prompts, strict=False) if seat.yours]
        if (prompts := (own, table.has_record)) != self._prompts:
            self._prompts, self._ui = prompts, UiState()
            self._field.clear()
        self._draw()
        if not self._bots_playing and self.sitting.next_bot_turn():
            self._bots_playing = True
            self._run_bots()

    def _draw(self) -> None:
        scene = self._scene = self._game.scene_type(self._table, self._ui)
        panel = self._panel = scene.panel()
        if self._ui.cursor is None and not panel.no_default:
            self._ui.cursor = 0
        frame, (width, height) = self.query_one("#frame"), scene.picture_size
        frame.styles.max_width, frame.styles.max_height = (
            max(_WIDTH, width + _SIDE_WIDTH),
            max(_HEIGHT, height + 2),
        )
        title = Text(f"{self._game.heading}  ", f"bold {GOLD}")
        self.query_one("#caption", Static).update(Text.assemble(title, scene.caption()))
        self.query_one("#picture", SizedLines).show(scene.picture)
        self.query_one("#roster", Static).update(join_lines(scene.roster()))
        self.query_one("#side").set_class(panel.hides_roster, "-tall")
        self.query_one(PanelWidget).show(panel, self._ui.cursor)
        self.query_one("#log", SizedLines).show(self._end_of_log)
        self.query_one("#keys", Static).update(self._status_line())

    def _status_line(self) -> Text:
        """The bottom line: a notice if there is one, and otherwise what each key does."""
        if self._notice:
            return Text(one_line(self._notice), f"bold {RED}")
        if self.size.width and (self.size.width < _WIDTH or self.size.height < _HEIGHT):
            return Text(say("terminal.window-too-small", width=_WIDTH, height=_HEIGHT), f"bold {RED}")
        hints = [*self._scene.key_hints(), ("?", say("terminal.hint.rules"))]
        if self._panel.has_field:
            hints.append((say("terminal.key.ctrl-c"), say("terminal.hint.quit")))
        else:
            hints.append(("l", say("terminal.hint.log")))
            if any(seat.bot for seat in self._table.seats):
                hints.append(("p", say("terminal.hint.pace", pace=self._table.pace)))
            hints.append(("q", say("terminal.hint.quit")))
        texts = [Text.assemble((key, "bold"), (f" {does}", FAINT)) for key, does in hints]
        while len(texts) > 1 and Text("  ").join(texts).cell_len > max(_WIDTH, self.size.width) - 2:
            del texts[0]  # The rules tell of the game's own keys.
        return Text("  ").join(texts)

    def _log_sentences(self, last: int = 0) -> list[Text]:
        """The story as sentences: all of it, or only its last lines."""
        sentences = (one_line(self._scene.log_sentence(line)) for line in self.sitting.story[-last:])
        return [Text(sentence) for sentence in sentences if sentence]

    def _end_of_log(self, width: int, height: int) -> list[Text]:
        """The latest sentence, and under it as many whole earlier ones as fit."""
        lines: list[Text] = []
        for sentence in reversed(self._log_sentences(last=2 * height + 1)):
            sentence.style = FAINT if lines else ""
            wrapped = sentence.wrap(self.app.console, max(1, width))
            if lines and len(lines) + len(wrapped) > height:
                break
            lines += wrapped
        return lines

    def _show_rules(self) -> None:
        paragraphs = Text("\n\n".join(self._scene.rules()))
        self.app.push_screen(TextPage(say("terminal.rules-title", game=self._game.name), paragraphs))
