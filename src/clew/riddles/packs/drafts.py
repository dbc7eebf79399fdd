"""Unchecked riddles as the readers find them (drafts), and their conversion to valid cards."""

import re
from collections.abc import Iterable

from msgspec import Struct

from clew.errors import MalformedError
from clew.i18n import Message, OneOf, message
from clew.riddles.card import Card, CardLevel
from clew.riddles.packs import limits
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
        limits.check_count(limits.MOST_CARDS, len(self.drafts), "pack.too-many.riddles")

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
            first = first_seen.setdefault((card.question.casefold(), *sorted(card.choices)), draft)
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
    questions = _clean_texts(draft, [draft.question], "pack.skip.long-question", limits.LONGEST_QUESTION)
    answers = _clean_texts(
        draft, draft.answers[: 1 + limits.MOST_ALSO], "pack.skip.long-answer", limits.LONGEST_ANSWER
    )
    clues = _clean_texts(draft, draft.clues[: limits.MOST_CLUES], "pack.skip.long-clue", limits.LONGEST_CLUE)
    if not questions or not answers:
        raise MalformedError("pack.skip.no-answer" if questions else "pack.skip.no-question")
    if len(draft.answers) > 1 + limits.MOST_ALSO or len(draft.clues) > limits.MOST_CLUES:
        found.note(message("pack.note.extras-dropped", answers=limits.MOST_ALSO, clues=limits.MOST_CLUES))
    if draft.level and not level:
        found.note(message("pack.note.unknown-levels"))
    if "\ufffd" in questions[0] + answers[0]:
        found.note(message("pack.note.unreadable-characters"))
    choices = _clean_choices(draft, answers, found)
    if not choices and not draft.plain and (date := _SPREADSHEET_DATE.fullmatch(answers[0])):
        day, month = int(date[1]), _MONTHS.index(date[2]) + 1
        fractions = list(
            dict.fromkeys([f"{min(day, month)}/{max(day, month)}", f"{max(day, month)}/{min(day, month)}"])
        )
        answers += [fraction for fraction in fractions if fraction not in answers]
        found.note(
            message(
                "pack.note.fraction-became-date", line=draft.line, date=date[0], fractions=OneOf(fractions)
            )
        )
    return Card(questions[0], answers[0], tuple(answers[1:]), tuple(clues), level, choices)


def _clean_choices(draft: Draft, answers: list[str], found: DraftPack) -> tuple[str, ...]:
    """A card's choices. It has none if none is wrong, since then its answers are for typing."""
    choices = _clean_texts(
        draft, draft.choices[: limits.MOST_COLUMNS], "pack.skip.long-answer", limits.LONGEST_ANSWER
    )
    wrong = [choice for choice in choices if choice not in answers]
    right = len(choices) - len(wrong)
    if not wrong or not right:
        return ()
    if right > 1:
        found.note(message("pack.note.several-right"))
    if len(choices) > limits.MOST_CHOICES:
        found.note(message("pack.note.choices-dropped", choices=limits.MOST_CHOICES))
        kept = [*answers[:1], *wrong[:1], *(c for c in choices if c in answers[1:]), *wrong[1:]]
        choices = [choice for choice in choices if choice in kept[: limits.MOST_CHOICES]]
    return tuple(choices)


def _clean_texts(draft: Draft, texts: Iterable[str], too_long: str, longest: int) -> list[str]:
    """The texts as plain lines, without blanks or repeats. `too_long` is the message for a long one."""
    lines = []
    clean = one_line if draft.plain else strip_markup
    for text in texts:
        if len(text) > limits.LONGEST_RAW or len(line := clean(text)) > longest:
            raise MalformedError(too_long, limit=longest)
        if line and line not in lines:
            lines.append(line)
    return lines
