"""The main screen: it draws a game's scene, and turns keys into requests."""

from functools import partial
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace
from rich.text import Text
from textual import events
from textual.widgets import Input

from clew.errors import ClewError
from clew.game import Action
from clew.i18n import say
from clew.table import requests
from clew.table.entries import Pace
from clew.terminal.games import TERMINAL_GAMES
from clew.terminal.layout import join_lines
from clew.terminal.records import write_record
from clew.terminal.review import Review
from clew.terminal.scene import Choice, Panel, Task, UiState, display_name, question
from clew.terminal.screens.review import ReviewScreen
from clew.terminal.screens.runner import Runner
from clew.terminal.screens.widgets import HEIGHT, WIDTH, SceneScreen, SizedLines, TextPage, key_line
from clew.terminal.sitting import Sitting
from clew.terminal.theme import FAINT, GOLD, RED
from clew.text import one_line

_KEYS_WHILE_TYPING = "enter", "up", "down", "tab", "shift+tab", "pageup", "pagedown", "f1"


class GameScreen(SceneScreen):
    """The game's picture, and beside it the list of players, the panel of choices, and the end of the log."""

    def __init__(self, sitting: Sitting, notice: str = "") -> None:
        super().__init__()
        self.sitting = sitting
        self._game = TERMINAL_GAMES[sitting.table.settings.game]
        self.runner = Runner(self, sitting, self._refresh_from_table)
        self._notice = notice
        self._news = ""  #: Like a notice, but nothing is wrong.
        self._question: Panel | None = None
        self._ui = UiState()
        self._prompts: object = None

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
        key = self.key_name(event)
        if self._panel.has_field and key not in _KEYS_WHILE_TYPING:
            return
        event.stop()
        event.prevent_default()
        if not self.runner.busy:
            self._notice = self._news = ""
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
            case _ if self._question and key != "q":
                pass
            case "h":
                if self._scene.has_hint:
                    self.runner.run_in_thread(say("terminal.thinking"), self._scene.hint, self._show_hint)
            case "x":
                self._ask_who_resigns()
            case "question_mark" | "f1":
                self._show_rules()
            case "l":
                self.app.push_screen(
                    TextPage(say("terminal.log-title"), join_lines(self._log_sentences()), at_end=True)
                )
            case "p":
                paces = get_args(Pace)
                pace = paces[(paces.index(self.sitting.table.settings.pace) + 1) % len(paces)]
                self._request(requests.Configure, pace=pace)
            case "q":
                self.app.exit()
            case _:
                self.pan_or_scroll(key, ui)

    def _choose(self, choice: Choice) -> None:
        if self._question:
            self._question = self._ui.cursor = None
        match choice.action:
            case "reveal":
                self._ui.revealed = not self._ui.revealed
            case "quit":
                self.app.exit()
            case "rematch":
                self._request(requests.Rematch)
            case "review":
                making = partial(self._game.review_type, self.sitting.record())
                self.runner.run_in_thread(say("review.working"), making, self._show_review)
            case "record":
                self.runner.run(self._save_record)
            case Panel() as asking:
                self._question, self._ui.cursor = asking, None
            case Task(run, ""):
                self.runner.run(run)
            case Task(run, waiting):
                self.runner.run_in_thread(waiting, run)
            case Action() as action:
                action = replace(action, value=self._field.value) if choice.text_limit else action
                if self.sitting.table.is_slow(action):
                    self.runner.run_in_thread("", partial(self.sitting.act, action))
                else:
                    self.runner.run(partial(self.sitting.act, action))

    def _ask_who_resigns(self) -> None:
        match, seats = self.sitting.table.match, self._scene.seats
        own = [seat for place, seat in enumerate(seats) if seat.yours and match and match.may_resign(place)]
        answers = [
            Choice(
                say("menu.resign-as", name=display_name(seat.name)) if len(own) > 1 else say("menu.resign"),
                Task(partial(self.sitting.request, requests.Resign, seat_id=seat.id)),
                (str(number) if len(own) > 1 else "y",),
            )
            for number, seat in enumerate(own, 1)
        ]
        if answers:
            self._choose(Choice("", question(say("menu.resign"), say("menu.resign-warning"), answers)))
        elif self.sitting.table.playing:
            self._notice = say("terminal.may-not-resign")

    def _save_record(self) -> None:
        path = write_record(self.sitting.record(), Path())
        self._news = say("terminal.record.saved", file=path.name)

    def _show_hint(self, lines: list[Text]) -> None:
        if len(lines) == 1:
            self._news = lines[0].plain
        else:
            self.app.push_screen(TextPage(say("terminal.hint-title"), join_lines(lines)))

    def _show_review(self, review: Review[Any]) -> None:
        self.app.push_screen(
            ReviewScreen(review, self._table, partial(self._game.scene, drafts=self.sitting))
        )

    def _request(self, kind: type[requests.Request], **details: Any) -> None:
        self.runner.run(partial(self.sitting.request, kind, **details))

    def _refresh_from_table(self, refusal: ClewError | None = None) -> None:
        """Takes a fresh view of the table, redraws with any refusal, and starts the bots if one is due."""
        if refusal:
            self._notice = str(refusal)
        table = self._table = self.sitting.view()
        own = [prompt for seat, prompt in zip(table.seats, table.prompts, strict=False) if seat.yours]
        if (prompts := (own, table.has_record)) != self._prompts:
            self._prompts, self._ui = prompts, UiState()
            self._field.clear()
        if not self.sitting.table.playing:
            self._question = None
        self._draw()
        self.runner.start_bots()

    def _draw(self) -> None:
        scene = self._scene = self._game.scene(self._table, self._ui, self.sitting)
        panel = self._panel = self._question or scene.panel()
        if self._ui.cursor is None and not panel.no_default:
            self._ui.cursor = 0
        self.show_scene(str(self._game.heading), scene, panel, self._ui.cursor)
        self.query_one("#log", SizedLines).show(self._end_of_log)
        self.show_status(self._status_line())

    def _status_line(self) -> Text:
        """The bottom line: a notice if there is one, and otherwise what each key does."""
        if self._notice:
            return Text(one_line(self._notice), f"bold {RED}")
        if news := self.runner.waiting or self._news:
            return Text(one_line(news), f"bold {GOLD}")
        if self.size.width and (self.size.width < WIDTH or self.size.height < HEIGHT):
            return Text(say("terminal.window-too-small", width=WIDTH, height=HEIGHT), f"bold {RED}")
        hints = [*self._scene.key_hints(), ("?", say("terminal.hint.rules"))]
        if self._panel.has_field:
            hints.append((say("terminal.key.ctrl-c"), say("terminal.hint.quit")))
        else:
            if self._table.may_resign:
                hints.insert(-1, ("x", say("terminal.hint.resign")))
            if self._scene.has_hint:
                hints.insert(-1, ("h", say("terminal.hint.hint")))
            hints.append(("l", say("terminal.hint.log")))
            if any(seat.bot for seat in self._table.seats):
                hints.append(("p", say("terminal.hint.pace", pace=self._table.pace)))
            hints.append(("q", say("terminal.hint.quit")))
        return key_line(hints, self.size.width)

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
        paragraphs = Text("\n\n".join([*self._scene.rules(), say("terminal.rules.keys")]))
        self.app.push_screen(TextPage(say("terminal.rules-title", game=self._game.name), paragraphs))
