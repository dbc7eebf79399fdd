"""The screen of a game: it draws a scene, turns keys into requests, and lets the bots play."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, get_args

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
from clew.table import requests
from clew.table.entries import Pace
from clew.table.play import StaleError
from clew.terminal.enigma.scene import EnigmaScene
from clew.terminal.look import FAINT, GOLD, THREAD
from clew.terminal.minotaur.scene import MinotaurScene
from clew.terminal.save import SaveError
from clew.terminal.scene import Choice, Gaze, Scene
from clew.terminal.sitting import Sitting
from clew.terminal.widgets import CardPanel, Drawing, Page, stacked
from clew.text import one_line

_SCENES: Mapping[str, type[Scene[Any]]] = {"enigma": EnigmaScene, "minotaur": MinotaurScene}
_PANS = dict(zip(("shift+up", "shift+right", "shift+down", "shift+left"), DIRECTIONS.values(), strict=True))
_WHILE_TYPING = "enter", "up", "down", "tab", "shift+tab", "pageup", "pagedown", "f1"
_WIDTH, _HEIGHT = 80, 24
_SIDE = 39


class GameScreen(Screen[None]):
    """A picture, and beside it the roster, a card that says what to do now, and the end of the log."""

    AUTO_FOCUS = ""

    def __init__(self, sitting: Sitting, notice: str = "") -> None:
        super().__init__()
        self.sitting = sitting
        self.busy = False  #: The referee is at work in a thread, and keys are ignored.
        self._notice = notice
        self._gaze = Gaze()
        self._prompts: object = None
        self._bots_playing = False

    def compose(self) -> ComposeResult:
        with Vertical(id="frame"):
            yield Static(id="caption")
            with Horizontal():
                yield Drawing(id="picture")
                with Vertical(id="side"):
                    yield Static(id="roster")
                    yield CardPanel()
                    yield Drawing(id="log")
            yield Static(id="keys")

    def on_mount(self) -> None:
        self._moved_on()

    def on_resize(self) -> None:
        self._draw()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == "?":
            event.input.clear()
            self._show_rules()
        elif event.value:
            self._gaze.cursor, self._notice = 0, ""
            self._draw()

    def on_key(self, event: events.Key) -> None:
        key = event.character.lower() if event.character and event.character.isalpha() else event.key
        if self._card.typed and key not in _WHILE_TYPING:
            return
        event.stop()
        event.prevent_default()
        if not self.busy:
            self._notice = ""
            self._press(key)
            self._draw()

    @property
    def _field(self) -> Input:
        return self.query_one(Input)

    @property
    def _menu(self) -> list[Choice]:
        return [choice for choice in self._card.choices if choice.label]

    def _press(self, key: str) -> None:
        gaze, menu = self._gaze, self._menu
        keyed = next((choice for choice in self._card.choices if key in choice.keys), None)
        match key:
            case _ if keyed:
                self._choose(keyed)
            case "enter" | "space" if menu and gaze.cursor is not None:
                self._choose(menu[gaze.cursor])
            case "tab" | "shift+tab" if not any(choice.shows is not None for choice in menu):
                self._scene.look(1 if key == "tab" else -1)
            case "down" | "right" | "tab" | "up" | "left" | "shift+tab" if menu:
                step = 1 if key in ("down", "right", "tab") else -1
                gaze.cursor = 0 if gaze.cursor is None else (gaze.cursor + step) % len(menu)
                gaze.at = menu[gaze.cursor].shows if len(menu) > 1 else gaze.at
            case "up" | "right" | "down" | "left" if self._card.choices:
                self._notice = "There is a wall that way."
            case _ if key in _PANS:
                gaze.pan = gaze.pan[0] + _PANS[key][0], gaze.pan[1] + _PANS[key][1]
            case "pageup":
                self.query_one("#scroll").scroll_page_up(animate=False)
            case "pagedown":
                self.query_one("#scroll").scroll_page_down(animate=False)
            case "question_mark" | "f1":
                self._show_rules()
            case "l":
                self.app.push_screen(Page("The log", stacked(self._sentences()), at_end=True))
            case "p":
                paces = get_args(Pace)
                pace = paces[(paces.index(self.sitting.table.settings.pace) + 1) % len(paces)]
                self._do(partial(self.sitting.ask, requests.Configure, pace=pace))
            case "q":
                self.app.exit()

    def _choose(self, choice: Choice) -> None:
        match choice.does:
            case "uncover":
                self._gaze.uncovered = not self._gaze.uncovered
            case "quit":
                self.app.exit()
            case "rematch":
                self._do(partial(self.sitting.ask, requests.Rematch))
            case Action() as action:
                action = replace(action, value=self._field.value) if choice.typed else action
                if self.sitting.table.game.is_slow(self.sitting.table.options, action):
                    self.busy = True
                    self._act_slowly(action)
                else:
                    self._do(partial(self.sitting.act, action))

    def _do(self, request: Callable[[], None]) -> None:
        with self._refereed():
            request()

    @work
    async def _act_slowly(self, action: Action) -> None:
        with self._refereed():
            try:
                await asyncio.to_thread(self.sitting.act, action)
            finally:
                self.busy = False

    @work
    async def _let_bots_play(self) -> None:
        while self.app.return_code is None and (due := self.sitting.bot_turn()):
            turn, seconds = due
            action, _ = await asyncio.gather(
                asyncio.to_thread(self.sitting.think, turn), asyncio.sleep(seconds)
            )
            with self._refereed(), suppress(StaleError):
                self.sitting.bot_acts(turn, action)
        self._bots_playing = False

    @contextmanager
    def _refereed(self) -> Iterator[None]:
        """Shows what came of a request: the next scene, or why not. A game that cannot be kept stops."""
        try:
            yield
        except SaveError as error:
            self.app.exit(str(error), return_code=2)
        except ClewError as error:
            self._notice = str(error)
        if self.app.is_running:  # A thread may finish while the screen is being taken down.
            self._moved_on()

    def _moved_on(self) -> None:
        table = self._table = self.sitting.view()
        own = [prompt for seat, prompt in zip(table.seats, table.prompts, strict=False) if seat.yours]
        if (prompts := (own, table.has_record)) != self._prompts:
            self._prompts, self._gaze = prompts, Gaze()
            self._field.clear()
        self._draw()
        if not self._bots_playing and self.sitting.bot_turn():
            self._bots_playing = True
            self._let_bots_play()

    def _draw(self) -> None:
        scene = self._scene = _SCENES[self._table.game](self._table, self._gaze)
        card = self._card = scene.card()
        if self._gaze.cursor is None and not card.careful:
            self._gaze.cursor = 0
        frame, (width, height) = self.query_one("#frame"), scene.extent
        frame.styles.max_width, frame.styles.max_height = max(_WIDTH, width + _SIDE), max(_HEIGHT, height + 2)
        title = Text(f"{self._table.game.upper()}  ", f"bold {GOLD}")
        self.query_one("#caption", Static).update(Text.assemble(title, scene.caption()))
        self.query_one("#picture", Drawing).show(scene.picture)
        self.query_one("#roster", Static).update(stacked(scene.roster()))
        self.query_one("#side").set_class(card.tall, "-tall")
        self.query_one(CardPanel).show(card, self._gaze.cursor)
        self.query_one("#log", Drawing).show(self._end_of_log)
        self.query_one("#keys", Static).update(self._keys())

    def _keys(self) -> Text:
        if self._notice:
            return Text(one_line(self._notice), f"bold {THREAD}")
        if self.size.width and (self.size.width < _WIDTH or self.size.height < _HEIGHT):
            return Text(f"Make the window {_WIDTH} × {_HEIGHT} or larger.", f"bold {THREAD}")
        keys = [*self._scene.keys, "? rules"]
        if self._card.typed:
            keys += ["Ctrl+C quit"]
        else:
            bots = any(seat.bot for seat in self._table.seats)
            keys += ["l log", *[f"p {self._table.pace} pace"] * bots, "q quit"]
        parts = (key.partition(" ") for key in keys)
        return Text("  ").join(Text.assemble((key, "bold"), (f" {does}", FAINT)) for key, _, does in parts)

    def _sentences(self, last: int = 0) -> list[Text]:
        told = (one_line(self._scene.told(line)) for line in self.sitting.story[-last:])
        return [Text(sentence) for sentence in told if sentence]

    def _end_of_log(self, width: int, height: int) -> list[Text]:
        """The latest sentence, and under it as many whole earlier ones as fit."""
        lines: list[Text] = []
        for sentence in reversed(self._sentences(last=2 * height + 1)):
            sentence.style = FAINT if lines else ""
            wrapped = sentence.wrap(self.app.console, max(1, width))
            if lines and len(lines) + len(wrapped) > height:
                break
            lines += wrapped
        return lines

    def _show_rules(self) -> None:
        paragraphs = Text("\n\n".join(self._scene.rules()))
        self.app.push_screen(Page(f"How to play {self._table.game.title()}", paragraphs))
