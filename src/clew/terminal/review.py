"""`Review`, the base class that words a finished game step by step. It holds no widgets."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, cast

from msgspec.structs import replace
from rich.text import Text

from clew.game import Event
from clew.games import Record
from clew.i18n import say
from clew.table.views.review import commentary_on, faces_by_seat
from clew.terminal.layout import heading, join_lines
from clew.terminal.scene import GameView
from clew.text import one_line


class Chart(NamedTuple):
    """How the game swung: a figure for each step and seat, and the steps that are worth jumping to."""

    title: str
    values: Sequence[Sequence[float]]
    most: float  #: The top of the chart, whose bottom is 0.
    marks: Sequence[int]


class Review(ABC, Generic[GameView]):
    """What is said of a finished game. Step 0 is its start, and step N follows its Nth event.

    Making one may take seconds.
    """

    die_sides: ClassVar[int]
    #: The verbs that throw the die, each with the key of its title in the summary.
    die_verbs: ClassVar[Mapping[str, str]] = {"roll": "review.in-order"}

    def __init__(self, record: Record) -> None:
        self._game, self._positions = record.rules, list(record.positions())
        self.events = [Event.parse(text) for text in record.events]
        self.last_step = len(self.events)
        self.names = [
            one_line(name) or say("review.seat", number=number) for number, name in enumerate(record.names, 1)
        ]
        self.commentary, self._no_commentary = commentary_on(self._game, self._positions, self.events)

    @abstractmethod
    def event_sentences(self, step: int, event: Event) -> list[str]:
        """What happened in a step other than a roll or a resignation."""

    @abstractmethod
    def remarks(self, step: int, seat: int) -> list[str]:
        """What there is to say of a seat after its step."""

    @abstractmethod
    def chart(self) -> Chart | None:
        """The figures for the chart, if there are any."""

    @abstractmethod
    def findings(self) -> list[Text]:
        """The game's own part of the summary."""

    def view(self, step: int) -> GameView:
        """A step with nothing hidden, from the seat that made it."""
        view = self._game.review_view(self._positions[step])
        return cast(GameView, replace(view, seat=self.events[max(0, step - 1)].seat))

    def sentences(self, step: int) -> list[str]:
        """All that is said of a step."""
        if step == 0:
            return [say("review.start")]
        event = self.events[step - 1]
        if event.verb == "roll":
            told = [say("review.rolled", name=self.names[event.seat], face=event.value)]
        elif event.verb == "resign":
            told = [say("review.resigns", name=self.names[event.seat])]
        else:
            told = self.event_sentences(step, event)
        return [*told, *([self.verdict()] if step == self.last_step else self.remarks(step, event.seat))]

    def verdict(self) -> str:
        """How the game ended."""
        outcome = self._positions[-1].outcome
        if outcome is None:
            return say("review.stopped")
        match outcome.winners:
            case ():
                return say("review.draw")
            case (winner,) if outcome.reason == "resigned":
                return say("review.wins-resigned", name=self.names[winner], other=self.names[1 - winner])
            case (winner,):
                return say("review.wins", name=self.names[winner])
        return say("review.share-win", names=[self.names[seat] for seat in outcome.winners])

    def summary(self) -> Text:
        """All that is said of the whole game: its result, the game's own findings, and every roll."""
        excuse = [Text(str(self._no_commentary))] if self._no_commentary else []
        return join_lines([Text(self.verdict(), "bold"), *excuse, *self.findings(), *self._every_roll()])

    def _every_roll(self) -> list[Text]:
        lines = [heading(say("review.dice")), Text(say("review.fair", mean=(self.die_sides + 1) / 2))]
        faces = {verb: faces_by_seat(self.events, verb, len(self.names)) for verb in self.die_verbs}
        for seat, name in enumerate(self.names):
            rolls = faces["roll"][seat]
            tally = say("review.rolls", rolls=len(rolls), mean=sum(rolls) / (len(rolls) or 1))
            lines.append(Text.assemble("\n", (name, "bold"), " · ", tally))
            lines += [
                Text(f"{say(title)} · {' '.join(map(str, faces[verb][seat]))}")
                for verb, title in self.die_verbs.items()
                if faces[verb][seat]
            ]
        return lines
