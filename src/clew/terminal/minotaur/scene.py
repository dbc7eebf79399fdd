"""Minotaur on the screen: one map at a time, the compass, and how each run stands."""

from rich.text import Text

from clew.game import Outcome, StoryLine
from clew.grid import locate
from clew.minotaur.classic.view import View
from clew.minotaur.mazes.maze import STANDARD_SIZE
from clew.terminal.look import FAINT, GOLD, THREAD, fitted
from clew.terminal.minotaur import words
from clew.terminal.minotaur.picture import compass, extent, map_picture, window
from clew.terminal.scene import Card, Choice, Scene, counted

_ARROW_KEYS = {"N": "up", "E": "right", "S": "down", "W": "left"}


class MinotaurScene(Scene[View]):
    """The game as the next person to play sees it."""

    keys = "Enter roll", "Arrows step", "Tab maps"

    @property
    def seat(self) -> int:
        """Whose turn the card is about: a person's, or else the bot's that they wait for."""
        awaited = (place for place, seat in enumerate(self.seats) if seat.awaited)
        return self.view.actions[0].seat if self.view.actions else next(awaited, self.view.seat or 0)

    @property
    def shown(self) -> int:
        """Whose map is in the picture. It stays until the next person rolls, so a last step is seen."""
        view = self.view
        if self.gaze.at is not None:
            return self.gaze.at
        if all(seat.yours for seat in self.seats) and view.story and view.maps[self.seat].stage != "step":
            return view.story[-1].seat
        own = view.seat or 0
        return own if view.maps[own].stage == "roll" else self.seat

    @property
    def extent(self) -> tuple[int, int]:
        return extent(self.view)

    def picture(self, width: int, height: int) -> list[Text]:
        view, known = self.view, self.view.maps[self.shown]
        rows, columns = window(view, known, self.gaze.pan, width, height)
        row, column = locate(known.thread[-1])
        # Panning stops at the edge of the sheet.
        self.gaze.pan = rows[len(rows) // 2] - row, columns[len(columns) // 2] - column
        return map_picture(view, self.shown, self.marks[self.shown], rows, columns)

    def caption(self) -> Text:
        view = self.view
        whose = f"{self.whose(self.shown)} {'maze' if view.outcome else 'map'}"
        panning = " · Shift+arrows pan" * (max(view.width, view.height) > STANDARD_SIZE)
        about = f" · {view.width} × {view.height} {view.mode}"
        return Text.assemble((whose, "bold"), about, (panning, FAINT))

    def roster(self) -> list[Text]:
        rules, lines = self.view.rules, []
        for seat, known in enumerate(self.view.maps):
            up = self.seats[seat].awaited
            turns = f"turn {known.turns}" + (f" of {rules.turn_limit}" if rules.turn_limit else "")
            who = (
                f"{'▸' if up else ' '}{self.marks[seat]} {fitted(self.names[seat], 13)} {known.thread[-1]:<4}"
            )
            lines.append(Text.assemble((who, "bold" if up else ""), (f" {turns}", FAINT)))
            knocks = f"   knocked back {known.knockbacks} of {rules.knockback_limit}"
            lines.append(Text(knocks, THREAD if known.knockbacks else FAINT))
        return lines

    def turn(self) -> Card:
        view, known = self.view, self.view.maps[self.seat]
        if known.stage == "fight":
            left = view.rules.knockback_limit - known.knockbacks
            news = Text.assemble(("A minotaur! ", f"bold {THREAD}"), "1 in 4 gets by.")
            more = Text(f"Out in {counted(left, 'more knock-back')}.")
        elif known.stage == "step":
            news = Text(f"A roll of {known.roll}: {counted(known.steps_left, 'step')} left.")
            more = Text(" ".join("○" * (known.roll - known.steps_left) + "●" * known.steps_left), GOLD)
        else:
            news, more = Text("Roll to explore." if view.actions else "About to roll…"), Text()
        pictured = view.maps[self.shown]
        rose = compass(pictured.seen[pictured.thread[-1]], self.marks[self.shown])
        lines = [news, more, *(Text(" " * 9) + line for line in rose)]
        choices = [
            Choice("", action, (_ARROW_KEYS[action.value], action.value.lower()))
            if action.verb == "step"
            else Choice(action.verb.title(), action, (action.verb[0],))
            for action in view.actions
        ]
        if not any(choice.label for choice in choices):
            lines.append(Text("Step with the arrows." if choices else "", FAINT))
        colour = FAINT if not choices else THREAD if known.stage == "fight" else GOLD
        return Card(f"{self.whose(self.seat)} turn", lines, choices, colour=colour)

    def ending(self, outcome: Outcome) -> list[str]:
        view = self.view
        runs = [
            words.STORY[known.stage].format(who=name, turns=known.turns)
            for name, known in zip(self.names, view.maps, strict=True)
            if known.stage in words.STORY
        ]
        why = [words.ENDINGS[outcome.reason]] if outcome.reason in words.ENDINGS else []
        return [
            *runs,
            *why,
            f"○ The shortest way: {counted(len(view.routes[self.shown]) - 1, 'step')}.",
        ]

    def told(self, line: StoryLine) -> str:
        return words.STORY.get(line.kind, "").format(who=self.names[line.seat], **line.details)

    def rules(self) -> list[str]:
        return words.rules(self.view)

    def look(self, step: int) -> None:
        self.gaze.at, self.gaze.pan = (self.shown + step) % len(self.seats), (0, 0)
