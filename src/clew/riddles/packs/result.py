"""The types that `read_pack` takes and returns."""

from msgspec import Struct

from clew.i18n import Message
from clew.riddles.card import Card


class Columns(Struct, frozen=True):
    """Which columns hold the questions and the answers, counted from 0."""

    question: int
    answer: int


class TablePreview(Struct, frozen=True):
    """A table's headings and first rows, from which a host chooses columns. A heading may be empty."""

    headings: tuple[str, ...]
    samples: tuple[tuple[str, ...], ...]  #: The first few rows, each as wide as the headings.
    chosen: Columns
    ambiguous: bool  #: `chosen` is only a guess, which the host must confirm or change.


class Skipped(Struct, frozen=True):
    """An entry that made no card, and why. `line` counts from 1, and in a workbook it is the row."""

    line: int
    reason: Message
    question: str = ""  #: This and the answer are what could be read of it, for a host to finish.
    answer: str = ""

    def as_json(self) -> dict[str, int | str]:
        """The line and the reason in English, as commands and routes give them."""
        return {"line": self.line, "reason": str(self.reason)}


class Doubt(Struct, frozen=True):
    """A card that may be misread. `card` is its index in `ParsedPack.cards`. `reason` is a sentence."""

    card: int
    line: int
    reason: Message


class ParsedPack(Struct, frozen=True):
    """The result of reading a pack: at least one card, the skipped entries, and notes for the host."""

    cards: tuple[Card, ...]
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[Message, ...] = ()
    table: TablePreview | None = None
    doubts: tuple[Doubt, ...] = ()  #: At most one for a card. One of the notes counts them.
