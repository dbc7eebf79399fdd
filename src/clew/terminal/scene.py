"""`Scene`, the base class that turns a game's view into text and menus. It holds no widgets and no rules.

Every string here is shown as literal `Text`, so that no player's words are read as markup.
"""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar, cast

from rich.text import Text

from clew.game import Action, Outcome, StoryLine, View
from clew.i18n import say
from clew.table.views.screen import TableView
from clew.terminal.theme import GOLD, RED
from clew.text import one_line

#: The stored name of a lone person who gave none. Messages address that seat in the second person.
YOU = "You"

GameView = TypeVar("GameView", bound=View)


class Drafts(Protocol):
    """Where each seat's unfinished work is kept, so that it survives quitting."""

    def draft(self, seat: int) -> bytes: ...

    def keep_draft(self, seat: int, draft: bytes) -> None: ...


class Task(NamedTuple):
    """Something that a choice does apart from playing. It may raise `ClewError`, which is shown."""

    run: Callable[[], None]
    waiting: str = ""  #: If given, it runs in a thread, and this is shown meanwhile.


class Choice(NamedTuple):
    """An item of the menu. One with no label is not listed, and is chosen only by its keys."""

    label: str
    #: A panel is a question, which is shown until it is answered.
    action: "Action | Task | Panel | Literal['reveal', 'cancel', 'rematch', 'review', 'record', 'quit']"
    keys: tuple[str, ...] = ()
    preview: int | None = None  #: The picture to show while the cursor is on this item.
    text_limit: int = 0  #: If not 0, the item is a field for the action's value, of this many characters.


class Panel(NamedTuple):
    """The contents of the box that says what to do now: a title, text and a menu."""

    title: str
    lines: Sequence[Text]
    choices: Sequence[Choice] = ()
    no_default: bool = False  #: The cursor starts on no choice, so that one Enter too many decides nothing.
    hides_roster: bool = False
    scroll_to_end: bool = False  #: If the text does not fit, its end is shown and not its start.
    colour: str = GOLD
    blocked_notice: str = ""  #: Shown if there is no menu, and an arrow key is pressed that no choice has.

    @property
    def has_field(self) -> bool:
        """Whether it has a text field, which is then its first choice."""
        return any(choice.text_limit for choice in self.choices)


@dataclass
class UiState:
    """The screen's own state, such as the cursor. It is reset whenever a person gets a new prompt."""

    cursor: int | None = None
    picture: int | None = None  #: Which of the game's pictures was selected. None leaves it to the scene.
    pan: tuple[int, int] = (0, 0)  #: In squares, up and to the right of the piece.
    revealed: bool = False  #: Whether text that only one of the people may read is showing.
    work: Any = None  #: The scene's own, such as a drawing and its history.


class Scene(ABC, Generic[GameView]):
    """Turns one view of a game into what the screen shows. Each game has a subclass."""

    def __init__(self, table: TableView, ui: UiState) -> None:
        self.view = cast(GameView, table.play)
        self.ui = ui
        self._has_record = table.has_record
        self.seats = table.seats[: table.players]
        self.names = [display_name(seat.name) for seat in self.seats]
        self.letters = piece_letters(self.names)

    @property
    @abstractmethod
    def picture_size(self) -> tuple[int, int]:
        """The width and height of the whole picture, in characters."""

    @abstractmethod
    def picture(self, width: int, height: int) -> list[Text]:
        """Draws the game's picture, such as a board, within this width and height."""

    @abstractmethod
    def cycle_picture(self, step: int) -> None:
        """Selects the next picture, or with -1 the previous one."""

    @abstractmethod
    def caption(self) -> Text:
        """The line above the picture that says what it shows."""

    @abstractmethod
    def roster(self) -> list[Text]:
        """The list of players, with where each stands."""

    @abstractmethod
    def turn_panel(self) -> Panel:
        """The panel for the current turn of an unfinished game."""

    @abstractmethod
    def result_lines(self, outcome: Outcome) -> list[str]:
        """Sentences that say how the game ended."""

    @abstractmethod
    def log_sentence(self, line: StoryLine) -> str:
        """A line of the story as text for the log, or "" to leave it out."""

    @abstractmethod
    def rules(self) -> list[str]:
        """The paragraphs of the rules page."""

    @abstractmethod
    def key_hints(self) -> list[tuple[str, str]]:
        """The game's own keys for the bottom line: each key's name, and what it does."""

    @property
    def has_hint(self) -> bool:
        """Whether there is a choice that `hint` can help with."""
        return False

    def hint(self) -> list[Text]:
        """Advice on the present choice, from nothing but the view. It may take seconds."""
        raise NotImplementedError

    def panel(self) -> Panel:
        """The panel for the current turn, or for the result once the game is over."""
        outcome = self.view.outcome
        if outcome is None:
            return self.turn_panel()
        winners = [self.names[seat] for seat in outcome.winners]
        if len(winners) == 1 and self.is_you(outcome.winners[0]):
            title = say("terminal.result.you-win")
        else:
            title = say("terminal.result.winners", count=len(winners), winners=winners)
        of_record = (
            Choice(say("result.review"), "review", ("v",)),
            Choice(say("terminal.menu.record"), "record", ("k",)),
        )
        choices = (
            Choice(say("terminal.menu.rematch"), "rematch", ("m",)),
            *(of_record if self._has_record else ()),
            Choice(say("terminal.menu.quit"), "quit", ("q",)),
        )
        return Panel(title, [Text(line) for line in self.result_lines(outcome)], choices, no_default=True)

    def is_you(self, seat: int) -> bool:
        """Whether messages address a seat as "you", and not by name."""
        return self.seats[seat].name == YOU

    def player_params(self, seat: int) -> dict[str, Any]:
        """The arguments `name` and `you`, for a message about a seat."""
        return {"name": self.names[seat], "you": self.is_you(seat)}


def question(title: str, warning: str, answers: Sequence[Choice]) -> Panel:
    """A panel that asks before something that cannot be undone."""
    cancel = Choice(say("ui.cancel"), "cancel", ("n", "escape"))
    return Panel(title, [Text(warning)], [*answers, cancel], no_default=True, colour=RED)


def display_name(name: str) -> str:
    """A seat's stored name as it is shown: on one line, and translated if it is `YOU`."""
    return say("terminal.you") if name == YOU else one_line(name)


def piece_letters(names: Sequence[str]) -> list[str]:
    """Picks a different letter for each player's piece, from their name if possible.

    >>> piece_letters(["Ariadne", "Ann", "Émile", "迷路"])
    ['A', 'N', 'E', 'B']
    """
    picked: list[str] = []
    for name in names:
        letters = unicodedata.normalize("NFKD", name).upper() + ascii_uppercase
        picked.append(next(each for each in letters if each in ascii_uppercase and each not in picked))
    return picked
