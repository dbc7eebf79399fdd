"""What a game puts on the screen. A scene is made from a view, and holds no widgets and no rules.

Everything here is `Text` or is made into it as it stands, so that no player's words are read as markup.
"""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar, cast

from rich.text import Text

from clew.game import Action, Outcome, StoryLine, View
from clew.table.view import TableView
from clew.terminal.look import GOLD
from clew.text import one_line

#: The name of a lone person who gave none.
YOU = "You"

GameView = TypeVar("GameView", bound=View)


class Choice(NamedTuple):
    """A line of the menu. One with no label is not listed, and has only its keys."""

    label: str
    does: Action | Literal["uncover", "rematch", "quit"]
    keys: tuple[str, ...] = ()
    shows: int | None = None  #: The board that is looked at while the cursor is here.
    typed: bool = False  #: The action's value is typed into a field, which the label names.


class Card(NamedTuple):
    """What to do now."""

    title: str
    lines: Sequence[Text]
    choices: Sequence[Choice] = ()
    careful: bool = False  #: The cursor starts on no choice, so that one Enter too many decides nothing.
    tall: bool = False  #: It may take the room of the roster.
    news_last: bool = False  #: If it is too long for its room, it shows its end and not its start.
    colour: str = GOLD

    @property
    def typed(self) -> bool:
        """Whether it has a field, which is then its first choice."""
        return any(choice.typed for choice in self.choices)


@dataclass
class Gaze:
    """Where the people at the keyboard are looking. It starts afresh with each of their prompts."""

    cursor: int | None = None
    at: int | None = None  #: A board or a map that they turned to.
    pan: tuple[int, int] = (0, 0)  #: In squares, up and to the right of the piece.
    uncovered: bool = False


class Scene(ABC, Generic[GameView]):
    """One game at one moment."""

    keys: ClassVar[tuple[str, ...]]  #: The game's own keys, each with what it does.

    def __init__(self, table: TableView, gaze: Gaze) -> None:
        self.view = cast(GameView, table.play)
        self.gaze = gaze
        self.seats = table.seats[: table.players]
        self.names = [one_line(seat.name) for seat in self.seats]
        self.marks = marks_for(self.names)

    @property
    @abstractmethod
    def extent(self) -> tuple[int, int]:
        """The columns and the lines that the whole picture takes."""

    @abstractmethod
    def picture(self, width: int, height: int) -> list[Text]:
        """The board or the map, in at most this much room."""

    @abstractmethod
    def caption(self) -> Text:
        """What the picture shows."""

    @abstractmethod
    def roster(self) -> list[Text]:
        """Where everyone stands."""

    @abstractmethod
    def turn(self) -> Card:
        """What to do now, in a game that goes on."""

    @abstractmethod
    def ending(self, outcome: Outcome) -> list[str]:
        """Why the game ended as it did."""

    @abstractmethod
    def told(self, line: StoryLine) -> str:
        """A line of the story as a sentence."""

    @abstractmethod
    def rules(self) -> list[str]:
        """The rules at this table, a paragraph each."""

    @abstractmethod
    def look(self, step: int) -> None:
        """Turns the gaze to the next board or map, or with -1 to the one before."""

    def card(self) -> Card:
        """What to do now, or the result."""
        outcome = self.view.outcome
        if outcome is None:
            return self.turn()
        winners = " and ".join(self.names[seat] for seat in outcome.winners)
        title = "You win!" if winners == YOU else f"{winners} wins!" if winners else "Nobody wins"
        choices = Choice("Rematch", "rematch", ("m",)), Choice("Quit", "quit", ("q",))
        return Card(title, [Text(line) for line in self.ending(outcome)], choices, careful=True)

    def whose(self, seat: int) -> str:
        """A seat's name as an owner's."""
        return "Your" if self.names[seat] == YOU else f"{self.names[seat]}’s"

    def whom(self, seat: int) -> str:
        """A seat's name in the middle of a sentence."""
        return "you" if self.names[seat] == YOU else self.names[seat]


def marks_for(names: Sequence[str]) -> list[str]:
    """A different letter for each piece, from its name if it can be.

    >>> marks_for(["Ariadne", "Ann", "Émile", "迷路"])
    ['A', 'N', 'E', 'B']
    """
    marks: list[str] = []
    for name in names:
        letters = unicodedata.normalize("NFKD", name).upper() + ascii_uppercase
        marks.append(next(letter for letter in letters if letter in ascii_uppercase and letter not in marks))
    return marks


def counted(count: int, thing: str) -> str:
    """So many of a thing, in words."""
    return f"{count} {thing}{'s' * (count != 1)}"
