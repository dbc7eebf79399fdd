"""Turns Minotaur's drawing stage into the screen's sheet, findings and keys."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import msgspec
from rich.text import Text

from clew.errors import ClewError
from clew.game import Action, Outcome
from clew.i18n import say
from clew.minotaur.mazes.handing_in import maze_in
from clew.minotaur.mazes.plan import Plan
from clew.table.views.screen import TableView
from clew.terminal.minotaur.draw_sheet import Glyph, Sheet
from clew.terminal.minotaur.editor.draft import Draft
from clew.terminal.minotaur.scene import ARROW_KEYS, MinotaurScene
from clew.terminal.scene import Choice, Drafts, Panel, Task, UiState, question
from clew.terminal.theme import FAINT, GOLD, RED

#: Each figure's three characters, and their style.
_FIGURES = {"start": (" S ", "bold"), "finish": ("$$$", f"bold {GOLD}"), "minotaur": ("}M{", f"bold {RED}")}


class EditorScene(MinotaurScene):
    """The maze of the next person to draw. Where two share the keyboard, it is covered until they say so."""

    def __init__(self, table: TableView, ui: UiState, drafts: Drafts) -> None:
        super().__init__(table, ui)
        self._draft: Draft | None = None
        if self.view.actions and (ui.revealed or not all(seat.yours for seat in self.seats)):
            self._draft = ui.work = ui.work or self._open_draft(drafts)

    def picture(self, width: int, height: int) -> list[Text]:
        sheet, draft = self.sheet, self._draft
        rows, columns = sheet.visible_area(draft.cursor if draft else "A1", (0, 0), width, height)
        return sheet.draw(_glyphs(sheet, draft) if draft else sheet.walls({}), rows, columns)

    def cycle_picture(self, step: int) -> None:
        """There is only the one sheet."""

    def caption(self) -> Text:
        if not self._draft:
            return Text(say("editor.title"), "bold")
        return Text.assemble(
            (say("editor.draw-for", name=self.names[1 - self.seat]), "bold"), " · ", self._draft.cursor
        )

    def roster(self) -> list[Text]:
        return []

    def turn_panel(self) -> Panel:
        if self._draft:
            self.ui.cursor = None  # The arrows belong to the sheet, so the menu has only its keys.
            lines, choices = _findings(self._draft), self._choices(self._draft)
            return Panel(say("editor.report"), lines, choices, no_default=True)
        name, other = self.names[self.seat], self.names[1 - self.seat]
        if not self.view.actions:
            waiting = Text(say("editor.waiting.for", names=[name]))
            return Panel(say("editor.waiting.handed-in"), [waiting], colour=FAINT)
        return Panel(
            say("terminal.turn-title", **self.player_params(self.seat)),
            [Text(say("editor.cover.look-away", name=other))],
            [Choice(say("editor.cover.uncover", name=name), "reveal", ("i",))],
            no_default=True,
        )

    def result_lines(self, outcome: Outcome) -> list[str]:
        return [say("result.resigned", **self.player_params(1 - winner)) for winner in outcome.winners]

    def rules(self) -> list[str]:
        drawing = say("maze.hand-check"), say("terminal.minotaur.editor.keys")
        return [*drawing, *super().rules()]

    def key_hints(self) -> list[tuple[str, str]]:
        keys = [
            (say("terminal.key.arrows"), say("terminal.minotaur.editor.hint.move")),
            (say("terminal.key.shift-arrow"), say("terminal.minotaur.editor.hint.wall")),
        ]
        return keys if self._draft else []

    def _open_draft(self, drafts: Drafts) -> Draft:
        view, seat = self.view, self.seat
        plan = Plan(view.width, view.height)
        with suppress(ClewError, msgspec.DecodeError):  # There is no draft yet, or it is damaged.
            plan = maze_in(msgspec.json.decode(drafts.draft(seat)), view.width, view.height).plan
        return Draft(plan, view.rules, lambda drawn: drafts.keep_draft(seat, msgspec.json.encode(drawn)))

    def _choices(self, draft: Draft) -> list[Choice]:
        choices = [
            Choice(say("editor.tool.wall"), Task(draft.ask_for_wall), ("w", "space")),
            Choice(say("editor.tool.start"), Task(partial(draft.place, "start")), ("s",)),
            Choice(say("editor.tool.finish"), Task(partial(draft.place, "finish")), ("t",)),
            Choice(say("editor.tool.minotaur"), Task(partial(draft.place, "minotaur")), ("m",)),
            Choice(say("ui.undo"), Task(draft.undo), ("u", "ctrl+z")),
            Choice(say("editor.redo"), Task(draft.redo), ("y", "ctrl+y")),
            Choice(say("editor.clear"), Task(draft.clear), ("c",)),
            Choice(say("editor.generate"), Task(draft.generate, say("editor.generating")), ("d",)),
            Choice(say("editor.meter.title"), Task(draft.rate, say("editor.checking")), ("r",)),
        ]
        if draft.problems:
            choices.append(Choice(say("editor.fix"), Task(draft.fix, say("editor.fixing")), ("f",)))
        else:
            label, design = say("editor.hand-in"), Action(self.seat, "design", draft.maze.plan)
            asking = question(label, say("terminal.minotaur.editor.final"), [Choice(label, design, ("y",))])
            choices.append(Choice(label, asking, ("h", "enter")))
        if all(seat.yours for seat in self.seats):
            choices.append(Choice(say("terminal.minotaur.editor.cover"), "reveal", ("i",)))
        for side, key in ARROW_KEYS.items():
            choices.append(Choice("", Task(partial(draft.arrow, side)), (key,)))
            choices.append(Choice("", Task(partial(draft.toggle_wall, side)), (f"shift+{key}",)))
        return choices


def _findings(draft: Draft) -> list[Text]:
    """The rules that the maze still breaks, or that it is legal, and any rating."""
    if draft.wall_next:
        return [Text(say("terminal.minotaur.editor.which-side"), f"bold {GOLD}"), Text()]
    lines = [Text(problem.message, RED) for problem in draft.problems]
    lines = lines or [Text(say("editor.legal"), f"bold {GOLD}")]
    if rating := draft.rating:
        chance = say("terminal.percent", share=rating.knocked_out)
        lines.insert(0, Text(say("editor.meter.reading", turns=round(rating.mean_turns or 0), chance=chance)))
    return [*lines, Text()]


def _glyphs(sheet: Sheet, draft: Draft) -> Iterator[Glyph]:
    """Everything to draw on the sheet, the topmost last. What breaks a rule is marked with "!"."""
    maze, figures = draft.maze, {square: _FIGURES[figure] for square, figure in draft.figures.items()}
    yield from sheet.walls({square: maze.open_sides(square) for square in maze.ways})
    for problem in draft.problems:
        for step in problem.steps:
            yield from sheet.trail(step, "!", RED)
        for square in problem.squares:
            figures[square] = f"!{figures.get(square, ('!!!',))[0][1]}!", f"bold {RED}"
    yield from (sheet.marker(square, *figure) for square, figure in figures.items())
    under = figures.get(draft.cursor, ("   ",))[0][1]
    yield sheet.marker(draft.cursor, f"<{under}>" if draft.wall_next else f"[{under}]", "bold reverse")
