"""Minotaur in a review: what each event was, and how near the treasure each explorer came."""

from collections.abc import Mapping
from typing import ClassVar

from rich.text import Text

from clew.game import Event
from clew.i18n import say
from clew.minotaur.analysis.commentary import Commentary
from clew.minotaur.classic.view import View
from clew.terminal.layout import heading, table_row
from clew.terminal.review import Chart, Review


class MinotaurReview(Review[View]):
    """Words each run, with the distances that its explorer could not see."""

    die_sides = 4
    die_verbs: ClassVar[Mapping[str, str]] = {**Review.die_verbs, "fight": "review.fights"}
    commentary: Commentary

    def event_sentences(self, step: int, event: Event) -> list[str]:
        seat, verb, value = event
        before, known = self.view(step - 1).maps[seat], self.view(step).maps[seat]
        name, square = self.names[seat], known.thread[-1]
        if known.knockbacks > before.knockbacks:
            told = say("review.minotaur.knocked-back", name=name, face=value, square=square)
        elif verb == "fight":
            told = say("review.minotaur.gets-by", name=name, face=value)
        elif known.stage == "finished":
            told = say("review.minotaur.treasure", name=name, square=square)
        elif known.stage == "fight":
            told = say("review.minotaur.meets", name=name, square=square)
        else:
            told = say("review.minotaur.step", name=name, direction=value, square=square)
        ended = known.stage in ("knocked-out", "out-of-turns")
        return [told, say(f"review.minotaur.{known.stage}", name=name)] if ended else [told]

    def remarks(self, step: int, seat: int) -> list[str]:
        square, steps = self.view(step).maps[seat].thread[-1], self.commentary.distances[step][seat]
        return (
            [say("review.minotaur.maze", name=self.names[seat], square=square, steps=steps)] if steps else []
        )

    def verdict(self) -> str:
        if len(self.names) == 1 and self.commentary.distances[-1][0]:
            return say("review.minotaur.no-treasure", name=self.names[0])
        return super().verdict()

    def chart(self) -> Chart:
        distances = self.commentary.distances
        fights = [step for step, event in enumerate(self.events, 1) if event.verb == "fight"]
        return Chart(say("review.minotaur.chart"), distances, max(map(max, distances)), fights)

    def findings(self) -> list[Text]:
        maps, distances = self.view(self.last_step).maps, self.commentary.distances
        rows = {
            "turns": [known.turns for known in maps],
            "steps": [sum(event[:2] == (seat, "step") for event in self.events) for seat in range(len(maps))],
            "shortest": distances[0],
            "left": distances[-1],
            "seen": [len(known.seen) for known in maps],
            "knockbacks": [known.knockbacks for known in maps],
        }
        return [
            heading(say("review.minotaur.runs")),
            table_row("", self.names),
            *(table_row(say(f"review.minotaur.row-{row}"), figures) for row, figures in rows.items()),
        ]
