"""Unchecked riddles as the readers find them (drafts), and their conversion to valid cards."""

import re

from msgspec import Struct
from msgspec.structs import replace

from clew.errors import MalformedError
from clew.i18n import Message, OneOf, message
from clew.riddles.card import Card, CardLevel
from clew.riddles.packs import limits
from clew.riddles.packs.card_texts import clean_answers, clean_card, repeat_key
from clew.riddles.packs.doubts import doubt_about
from clew.riddles.packs.levels import levels_by_name
from clew.riddles.packs.markup import excerpt, strip_markup
from clew.riddles.packs.result import Doubt, ParsedPack, Skipped, TablePreview
from clew.text import one_line

_MOST_NOTES = 20
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_SPREADSHEET_DATE = re.compile(rf"(\d\d?)-({'|'.join(_MONTHS)})")


class Draft(Struct):
    """A riddle not yet cleaned or checked. The first of `answers` is shown, and the rest also count."""

    line: int
    question: str = ""
    answers: list[str] = []
    clues: list[str] = []
    level: str = ""
    fault: Message | None = None  #: Why it can make no card, if that is already known.
    sheet: str = ""  #: Where it is, in a workbook that has riddles on several sheets.
    doubt: Message | None = None  #: Why its card may be wrong.
    choices: list[str] = []  #: The right ones among them.
    plain: bool = False  #: Whether its texts are known to be just as they are meant.


class DraftPack(Struct):
    """The drafts and notes that a format's reader collects."""

    drafts: list[Draft] = []
    notes: list[Message] = []
    table: TablePreview | None = None

    def add(self, draft: Draft) -> None:
        """Adds a draft. Raises `LimitError` if there are too many."""
        self.drafts.append(draft)
        limits.check_riddles(len(self.drafts))

    def note(self, note: Message) -> None:
        """Adds a note for the host, unless it is a repeat or there are too many."""
        if len(self.notes) < _MOST_NOTES and note not in self.notes:
            self.notes.append(note)

    def note_title(self, line: int, text: str) -> None:
        """Adds a note that a line was treated as a title, and not as a riddle."""
        if len(self.notes) < _MOST_NOTES // 2:
            self.note(message("pack.note.title", line=line, text=excerpt(text)))


def make_cards(found: DraftPack) -> ParsedPack:
    """Turns drafts into cards, skipping invalid and repeated ones. Raises `MalformedError` if all fail."""
    levels = levels_by_name({draft.level for draft in found.drafts})
    cards: list[Card] = []
    skipped: list[Skipped] = []
    doubts: list[Doubt] = []
    first_seen: dict[tuple[str, ...], Draft] = {}
    for draft in found.drafts:
        try:
            card = _make_card(draft, levels.get(draft.level), found)
            first = first_seen.setdefault(repeat_key(card), draft)
            if first.sheet != draft.sheet:
                raise MalformedError("pack.skip.repeat-of-other-sheet", line=first.line, sheet=first.sheet)
            if first is not draft:
                raise MalformedError("pack.skip.repeat", line=first.line)
        except MalformedError as error:
            reason = error.message
            if draft.sheet:
                reason = message("pack.skip.on-sheet", reason=reason, sheet=draft.sheet)
            texts = (excerpt(text, limits.LONGEST_RAW) for text in (draft.question, *draft.answers[:1]))
            skipped.append(Skipped(draft.line, reason, *texts))
        else:
            if doubt := draft.doubt or doubt_about(card, draft.question):
                doubts.append(Doubt(len(cards), draft.line, doubt))
            cards.append(card)
    if skipped and not cards:
        raise MalformedError("pack.all-skipped", line=skipped[0].line, reason=skipped[0].reason)
    if not cards:
        raise MalformedError("pack.no-riddles")
    if doubts:
        found.notes.append(message("pack.note.doubts", count=len(doubts)))
    return ParsedPack(tuple(cards), tuple(skipped), tuple(found.notes), found.table, tuple(doubts))


def _make_card(draft: Draft, level: CardLevel | None, found: DraftPack) -> Card:
    """Cleans and checks one draft. Raises `MalformedError` with the reason to skip it."""
    if draft.fault:
        raise MalformedError.of(draft.fault)
    clean = one_line if draft.plain else strip_markup
    answers, clues = draft.answers[: 1 + limits.MOST_ALSO], draft.clues[: limits.MOST_CLUES]
    card = clean_card(draft.question, answers, clues, clean)
    if len(draft.answers) > 1 + limits.MOST_ALSO or len(draft.clues) > limits.MOST_CLUES:
        found.note(message("pack.note.extras-dropped", answers=limits.MOST_ALSO, clues=limits.MOST_CLUES))
    if draft.level and not level:
        found.note(message("pack.note.unknown-levels"))
    if "\ufffd" in card.question + card.answer:
        found.note(message("pack.note.unreadable-characters"))
    choices = _choices_to_offer(card, clean_answers(draft.choices[: limits.MOST_COLUMNS], clean), found)
    if not choices and not draft.plain and (fractions := _fractions_shown_as(card.answer)):
        card = replace(card, also=tuple(dict.fromkeys((*card.also, *fractions))))
        line, date = draft.line, card.answer
        found.note(
            message("pack.note.fraction-became-date", line=line, date=date, fractions=OneOf(fractions))
        )
    return replace(card, level=level, choices=choices)


def _fractions_shown_as(answer: str) -> list[str]:
    """The fractions that a spreadsheet may have turned into this date, if it is one.

    >>> _fractions_shown_as("4-Mar"), _fractions_shown_as("March")
    (['3/4', '4/3'], [])
    """
    if not (date := _SPREADSHEET_DATE.fullmatch(answer)):
        return []
    low, high = sorted((int(date[1]), _MONTHS.index(date[2]) + 1))
    return list(dict.fromkeys([f"{low}/{high}", f"{high}/{low}"]))


def _choices_to_offer(card: Card, choices: tuple[str, ...], found: DraftPack) -> tuple[str, ...]:
    """A card's choices. It has none if none is wrong, since then its answers are for typing."""
    answers = (card.answer, *card.also)
    wrong = [choice for choice in choices if choice not in answers]
    right = len(choices) - len(wrong)
    if not wrong or not right:
        return ()
    if right > 1:
        found.note(message("pack.note.several-right"))
    if len(choices) > limits.MOST_CHOICES:
        found.note(message("pack.note.choices-dropped", choices=limits.MOST_CHOICES))
        kept = [*answers[:1], *wrong[:1], *(c for c in choices if c in answers[1:]), *wrong[1:]]
        return tuple(choice for choice in choices if choice in kept[: limits.MOST_CHOICES])
    return choices
