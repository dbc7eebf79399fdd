"""What comes of reading a pack."""

from msgspec import Struct

from clew.riddles.card import Card


class Columns(Struct, frozen=True):
    """Which columns hold the questions and the answers, counted from 0."""

    question: int
    answer: int


class Layout(Struct, frozen=True):
    """A pack's columns, for a host to choose among. A column with no heading has an empty one."""

    headings: tuple[str, ...]
    samples: tuple[tuple[str, ...], ...]  #: The first few rows, each as wide as the headings.
    chosen: Columns
    ambiguous: bool  #: `chosen` is only a guess, which the host must confirm or change.


class Skipped(Struct, frozen=True):
    """Something that made no card. `line` counts from 1, and in a workbook it is the row."""

    line: int
    reason: str


class Reading(Struct, frozen=True):
    """A pack as read: at least one card, what was skipped, and anything else that its host should know."""

    cards: tuple[Card, ...]
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()
    table: Layout | None = None
