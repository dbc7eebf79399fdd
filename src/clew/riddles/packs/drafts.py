"""Riddles as a file gives them, and the checks that make them cards."""

import re
from collections.abc import Iterable

from msgspec import Struct

from clew.errors import MalformedError
from clew.riddles.card import Card, CardLevel
from clew.riddles.packs import limits
from clew.riddles.packs.levels import levels_named
from clew.riddles.packs.reading import Layout, Reading, Skipped
from clew.riddles.packs.wording import excerpt, plain

_MOST_NOTES = 20
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_SPREADSHEET_DATE = re.compile(rf"(\d\d?)-({'|'.join(_MONTHS)})")


class Draft(Struct):
    """A riddle as it was found. The first of `answers` is the card's, and the rest also count."""

    line: int
    question: str = ""
    answers: list[str] = []
    clues: list[str] = []
    level: str = ""
    fault: str = ""  #: Why it can make no card, if that is already known.
    sheet: str = ""  #: Where it is, in a workbook that has riddles on several sheets.


class Found(Struct):
    """What a reader of one format found."""

    drafts: list[Draft] = []
    notes: list[str] = []
    table: Layout | None = None

    def add(self, draft: Draft) -> None:
        """Keeps a draft, unless the pack is full."""
        self.drafts.append(draft)
        limits.at_most(limits.MOST_CARDS, len(self.drafts), "riddles")

    def note(self, note: str) -> None:
        """Keeps a note for the host, once, unless there are more already than anyone would read."""
        if len(self.notes) < _MOST_NOTES and note not in self.notes:
            self.notes.append(note)

    def title(self, line: int, text: str) -> None:
        """Notes a line that is about the pack, and no riddle."""
        if len(self.notes) < _MOST_NOTES // 2:
            self.note(f"Line {line} is taken for a title or a remark: “{excerpt(text)}”.")


def finish(found: Found) -> Reading:
    """The cards that the drafts make. It is a `MalformedError` if they make none."""
    levels = levels_named({draft.level for draft in found.drafts})
    cards: list[Card] = []
    skipped: list[Skipped] = []
    first_seen: dict[str, Draft] = {}
    for draft in found.drafts:
        try:
            card = _card(draft, levels.get(draft.level), found)
            first = first_seen.setdefault(card.question.casefold(), draft)
            if first is not draft:
                where = f" of “{first.sheet}”" if first.sheet != draft.sheet else ""
                raise MalformedError(f"the same question as line {first.line}{where}")
        except MalformedError as fault:
            skipped.append(
                Skipped(draft.line, f"{fault} (sheet “{draft.sheet}”)" if draft.sheet else str(fault))
            )
        else:
            cards.append(card)
    if not cards:
        why = (
            f"Line {skipped[0].line}: {skipped[0].reason}."
            if skipped
            else "Each needs a question and an answer."
        )
        raise MalformedError(f"No riddles were found. {why}")
    return Reading(tuple(cards), tuple(skipped), tuple(found.notes), found.table)


def _card(draft: Draft, level: CardLevel | None, found: Found) -> Card:
    if draft.fault:
        raise MalformedError(draft.fault)
    questions = _tidy([draft.question], "the question", limits.LONGEST_QUESTION)
    answers = _tidy(draft.answers[: 1 + limits.MOST_ALSO], "an answer", limits.LONGEST_ANSWER)
    clues = _tidy(draft.clues[: limits.MOST_CLUES], "a clue", limits.LONGEST_CLUE)
    if not questions or not answers:
        raise MalformedError("no answer" if questions else "no question")
    if len(draft.answers) > 1 + limits.MOST_ALSO or len(draft.clues) > limits.MOST_CLUES:
        found.note(f"A card keeps its first {limits.MOST_ALSO} other answers and {limits.MOST_CLUES} clues.")
    if draft.level and not level:
        found.note("Some levels are not ones that Clew knows, so those cards have none.")
    if "\ufffd" in questions[0] + answers[0]:
        found.note("Some characters could not be read, and show as �. Save the file as UTF-8.")
    if date := _SPREADSHEET_DATE.fullmatch(answers[0]):
        day, month = int(date[1]), _MONTHS.index(date[2]) + 1
        fractions = list(
            dict.fromkeys([f"{min(day, month)}/{max(day, month)}", f"{max(day, month)}/{min(day, month)}"])
        )
        answers += fractions
        found.note(
            f"Line {draft.line}: a spreadsheet may have made the date “{date[0]}” out of "
            f"{' or '.join(fractions)}, which will count too. Format the cell as text to keep what you type."
        )
    return Card(questions[0], answers[0], tuple(answers[1:]), tuple(clues), level)


def _tidy(texts: Iterable[str], what: str, longest: int) -> list[str]:
    """The texts that say something, each once and as one plain line."""
    lines = []
    for text in texts:
        if len(text) > limits.LONGEST_RAW or len(line := plain(text)) > longest:
            raise MalformedError(f"{what} is longer than {longest:,} characters")
        if line and line not in lines:
            lines.append(line)
    return lines
