"""The screen that steps through a finished game."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from rich.text import Text
from textual import events

from clew.i18n import say
from clew.table.views.screen import TableView
from clew.terminal.layout import fit_width
from clew.terminal.review import Chart, Review
from clew.terminal.scene import Panel, Scene, UiState
from clew.terminal.screens.widgets import SceneScreen, TextPage, key_line
from clew.terminal.theme import FAINT, GOLD

_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 32
_LEAP = 10


class ReviewScreen(SceneScreen):
    """The game's own picture at each step, beside what is said of that step and a chart of the game."""

    def __init__(
        self, review: Review[Any], table: TableView, make_scene: Callable[[TableView, UiState], Scene[Any]]
    ) -> None:
        super().__init__()
        self._review, self._chart, self._make_scene = review, review.chart(), make_scene
        seats = [replace(seat, name=name) for seat, name in zip(table.seats, review.names, strict=False)]
        self._table = replace(table, seats=seats)
        self._step, self._ui = 0, UiState()

    def on_mount(self) -> None:
        self._draw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        step, last = self._step, self._review.last_step
        marks = sorted(self._chart.marks) if self._chart else []
        jumps = {
            **dict.fromkeys(("right", "space", "enter"), step + 1),
            "left": step - 1,
            "down": step + _LEAP,
            "up": step - _LEAP,
            "home": 0,
            "end": last,
            "n": next((mark for mark in marks if mark > step), marks[0] if marks else step),
        }
        match key := self.key_name(event):
            case _ if key in jumps:
                self._step, self._ui = max(0, min(jumps[key], last)), UiState()
            case "tab" | "shift+tab":
                self._scene.cycle_picture(1 if key == "tab" else -1)
            case "s":
                self.app.push_screen(TextPage(say("review.title"), self._review.summary()))
            case "escape" | "q":
                self.dismiss()
            case _:
                self.pan_or_scroll(key, self._ui)
        self._draw()

    def _draw(self) -> None:
        review, view = self._review, self._review.view(self._step)
        self._scene = self._make_scene(replace(self._table, play=view), self._ui)
        lines = [Text(sentence) for sentence in review.sentences(self._step)]
        if self._chart:
            lines = [*self._chart_lines(self._chart, view.seat), Text(), *lines]
        title = say("review.position", step=self._step, steps=review.last_step)
        self.show_scene(say("review.title"), self._scene, Panel(title, lines), None)
        keys = [
            (say("terminal.key.tab"), say("terminal.review.hint.picture")),
            ("↑ ↓", say("terminal.review.hint.leap", steps=_LEAP)),
            *([("n", say("terminal.review.hint.mark"))] if self._chart and self._chart.marks else []),
            ("← →", say("terminal.review.hint.step")),
            ("s", say("terminal.review.hint.summary")),
            ("q", say("terminal.review.hint.back")),
        ]
        self.show_status(key_line(keys, self.size.width))

    def _chart_lines(self, chart: Chart, seat: int) -> list[Text]:
        """One seat's figures as bars. Under them are the marked steps and this one."""
        last, span = self._review.last_step, _CHART_WIDTH - 1
        figures = (chart.values[round(column * last / span)][seat] for column in range(_CHART_WIDTH))
        bars = "".join(_BARS[round(figure / chart.most * (len(_BARS) - 1))] for figure in figures)
        signs = {round(step * span / last): "!" for step in chart.marks}
        signs[round(self._step * span / last)] = "↑"
        return [
            Text(fit_width(self._review.names[seat], _CHART_WIDTH), "bold"),
            Text(chart.title, FAINT),
            Text(bars, GOLD),
            Text("".join(signs.get(column, " ") for column in range(_CHART_WIDTH))),
        ]
