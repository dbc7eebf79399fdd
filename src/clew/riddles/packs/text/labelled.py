"""Reading text whose lines have labels, such as ``Q:`` and ``A:``."""

import re
from contextlib import suppress
from itertools import groupby

from msgspec import Struct

from clew.errors import MalformedError
from clew.i18n import message
from clew.riddles.packs import limits
from clew.riddles.packs.choices import set_choices
from clew.riddles.packs.drafts import Draft, DraftPack
from clew.riddles.packs.headings import ANSWERS, CLUES, Role
from clew.riddles.packs.sentences import is_question, is_sentence
from clew.riddles.packs.text.labels import labelled_parts
from clew.riddles.packs.text.lines import Line, is_title
from clew.riddles.packs.text.same_line import split_riddle
from clew.riddles.packs.text.unlabelled import read_unlabelled

_EXTRAS = (Role.ALSO, *CLUES)


class _Entry(Struct):
    """A riddle being read, and the lines that it has come from."""

    draft: Draft
    lines: list[Line] = []
    choices: tuple[str, ...] = ()
    marked: bool = False  #: It has a label or a number.
    labelled: bool = False  #: Its question or its answer has a label, or it has choices.


def is_labelled(lines: list[Line]) -> bool:
    """Whether enough of these lines have an answer's label to be read by their labels."""
    answers = sum(
        role in ANSWERS and (text != "" or line is not lines[0]) for line, role, text in labelled_parts(lines)
    )
    return answers > 0 and 15 * answers >= len(lines)


def read_labelled(lines: list[Line]) -> DraftPack:
    """The riddles in labelled text, and any without labels among them."""
    found = DraftPack()
    entries = _entries(lines, found)
    labelled = sum(entry.labelled for entry in entries)
    for is_labelled_run, group in groupby(entries, key=lambda entry: entry.labelled):
        run = list(group)
        drafts = [] if is_labelled_run else _read_without_labels(run, is_usual=len(entries) >= 2 * labelled)
        for draft in drafts:
            found.add(draft)
        for entry in () if drafts else run:
            _add_entry(found, entry)
    return found


def _entries(lines: list[Line], found: DraftPack) -> list[_Entry]:
    """Groups lines into riddles. A question needs no label, and may run over several lines."""
    entries = [entry := _Entry(Draft(0))]
    last: Role | None = None
    answers_first = _answers_come_first(lines)
    for line, role, text in labelled_parts(lines):
        draft = entry.draft
        if role is None and is_title(line) and not line.choices:
            found.note_title(line.at, text)
            continue
        if role in (Role.OTHER, Role.WRONG, Role.NAME):
            last = role
            continue
        if role is None and not line.choices and _continues_previous(draft, last, line, text):
            (draft.clues if last in CLUES else draft.answers)[-1] += f" {text}"
            continue
        starts = role is Role.QUESTION or (role is None and (line.number is not None or line.heading))
        starts |= role is None and (bool(entry.choices) or _has_own_answer(entry))
        if (answers_first and role in ANSWERS) or _starts_next_riddle(
            draft, line, role, starts, entry.marked
        ):
            entries.append(entry := _Entry(Draft(0)))
        _add_part(entry, line, role, text)
        last = role
    return entries


def _has_own_answer(entry: _Entry) -> bool:
    """Whether lines without labels end in a question and a short answer to it."""
    if entry.labelled or not entry.lines:
        return False
    *above, last = (line.text for line in entry.lines[-2:])
    question, answer = (above[0], last) if above and is_question(above[0]) else split_riddle(last) or ("", "")
    return is_question(question) and not is_sentence(answer) and not answer.endswith((",", ":", "!"))


def _add_part(entry: _Entry, line: Line, role: Role | None, text: str) -> None:
    draft = entry.draft
    draft.line = draft.line or line.at
    entry.lines.append(line)
    entry.choices = line.choices or entry.choices
    entry.labelled |= role in (Role.QUESTION, *ANSWERS) or bool(line.choices)
    entry.marked |= entry.labelled or role is not None or line.number is not None
    if role in ANSWERS or role is Role.ALSO:
        draft.answers += re.split(r"[;|]|, ", text) if role is Role.ALSO and draft.answers else [text]
    elif role in CLUES:
        draft.clues.insert(0 if role is Role.HARD_CLUE else len(draft.clues), text)
    elif role is Role.LEVEL:
        draft.level = text
    else:
        draft.question = f"{draft.question} {text}".lstrip()[: limits.LONGEST_RAW]


def _read_without_labels(run: list[_Entry], is_usual: bool) -> list[Draft]:
    """The riddles in a stretch without labels. Where that is not usual in the file, they are in doubt."""
    lines = [line for entry in run for line in entry.lines]
    drafts: list[Draft] = []
    with suppress(MalformedError):
        found = read_unlabelled(lines)
        drafts = found.drafts if found else []
    if not any(draft.answers and is_question(draft.question) for draft in drafts) and len(drafts) < 2:
        return []
    for draft in () if is_usual else drafts:
        draft.doubt = message("pack.doubt.no-label")
    return drafts


def _answers_come_first(lines: list[Line]) -> bool:
    """Whether the first answer comes before its question."""
    labels = [
        (line, role) for line, role, _ in labelled_parts(lines[:20]) if role in (Role.QUESTION, *ANSWERS)
    ]
    return (
        len(labels) > 1 and labels[0][1] in ANSWERS and labels[1][1] is Role.QUESTION and not labels[1][0].gap
    )


def _continues_previous(draft: Draft, last: Role | None, line: Line, text: str) -> bool:
    """Whether an unlabelled line is the rest of the answer or the clue above it."""
    if last not in (*ANSWERS, *CLUES) or (last is Role.HARD_CLUE and len(draft.clues) > 1):
        return False
    before = (draft.clues if last in CLUES else draft.answers)[-1]
    wraps = (
        not line.gap
        and line.number is None
        and text[0].islower()
        and not is_question(text)
        and before[-1:] != "."
    )
    return not before or (wraps and len(before) < limits.LONGEST_RAW and is_sentence(before))


def _starts_next_riddle(draft: Draft, line: Line, role: Role | None, starts: bool, marked: bool) -> bool:
    """Whether this part of a line belongs to the next riddle."""
    if role in _EXTRAS:
        return False
    if role in ANSWERS or role is Role.LEVEL:
        return line.gap and bool(draft.answers)
    if not draft.question:
        return line.gap and bool(draft.answers)
    if starts or draft.answers:
        return True
    return not marked and (
        line.gap
        or line.bullet
        or (is_question(draft.question) and is_question(line.text) and len(line.text) > 15)
    )


def _add_entry(found: DraftPack, entry: _Entry) -> None:
    """Adds a finished draft, or notes it as a title if it does not look like a riddle."""
    draft = entry.draft
    if entry.marked or is_question(draft.question) or (found.drafts and is_sentence(draft.question)):
        set_choices(draft, entry.choices)
        found.add(draft)
    elif draft.question:
        found.note_title(draft.line, draft.question)
