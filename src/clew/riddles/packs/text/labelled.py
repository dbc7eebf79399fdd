"""Reading text whose lines have labels, such as ``Q:`` and ``A:``."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from clew.riddles.packs import limits
from clew.riddles.packs.drafts import Draft, DraftPack
from clew.riddles.packs.headings import ANSWERS, CLUES, Role, role_of
from clew.riddles.packs.sentences import is_question, is_sentence
from clew.riddles.packs.text.lines import Line, is_title

_LABEL = re.compile(r"[(\[]?([^:：=?.,]{1,30}?)(?: ?[:：=]| [-–—] |([.)]) )\s*(.*)")
_LATER_LABEL = re.compile(r"(?<=[\s?？。])[(\[]?((?:correct )?[^\W\d_]{1,12})(?: ?\d)? ?[:：]", re.IGNORECASE)
_LABEL_ON_OWN_LINE = re.compile(
    r"[A-ZА-Я][^\W\d]{2,}[^\W\dsS](?: ?#?\d+)?"
)  # "Riddle 3", with its text on the next line.
#: Initials that are labels in front of a colon, but would be too bold as headings.
_INITIALS = dict.fromkeys("FPDVВ", Role.QUESTION) | dict.fromkeys("RОO", Role.ANSWER) | {"H": Role.CLUE}
_EXTRAS = (Role.ALSO, *CLUES)


def is_labelled(lines: list[Line]) -> bool:
    """Whether enough of these lines have an answer's label to be read by their labels."""
    answers = sum(
        role in ANSWERS and (text != "" or line is not lines[0])
        for line, role, text in _labelled_parts(lines)
    )
    return answers > 0 and 15 * answers >= len(lines)


def labelled_clue(line: Line) -> str:
    """The text of a line that is labelled as a clue, or else an empty string."""
    role, text = _split_label(line.text)
    return text if role in CLUES else ""


def read_labelled(lines: list[Line]) -> DraftPack:
    """The riddles in labelled text. A question needs no label, and may run over several lines."""
    found = DraftPack()
    draft, marked = Draft(0), False
    last: Role | None = None
    answers_first = _answers_come_first(lines)
    for line, role, text in _labelled_parts(lines):
        if role is None and is_title(line):
            found.note_title(line.at, text)
            continue
        if role in (Role.OTHER, Role.NAME):
            last = role
            continue
        if role is None and _continues_previous(draft, last, line, text):
            (draft.clues if last in CLUES else draft.answers)[-1] += f" {text}"
            continue
        starts = role is Role.QUESTION or (role is None and (line.number is not None or line.heading))
        if (answers_first and role in ANSWERS) or _starts_next_riddle(draft, line, role, starts, marked):
            _add_draft(found, draft, marked)
            draft, marked = Draft(0), False
        draft.line = draft.line or line.at
        marked |= role is not None or line.number is not None
        if role in ANSWERS or role is Role.ALSO:
            draft.answers += re.split(r"[;|]|, ", text) if role is Role.ALSO and draft.answers else [text]
        elif role in CLUES:
            draft.clues.insert(0 if role is Role.HARD_CLUE else len(draft.clues), text)
        elif role is Role.LEVEL:
            draft.level = text
        else:
            draft.question = f"{draft.question} {text}".lstrip()[: limits.LONGEST_RAW]
        last = role
    _add_draft(found, draft, marked)
    return found


def _answers_come_first(lines: list[Line]) -> bool:
    """Whether the first answer comes before its question."""
    labels = [
        (line, role) for line, role, _ in _labelled_parts(lines[:20]) if role in (Role.QUESTION, *ANSWERS)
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


def _add_draft(found: DraftPack, draft: Draft, marked: bool) -> None:
    """Adds a finished draft, or notes it as a title if it does not look like a riddle."""
    if marked or is_question(draft.question) or (found.drafts and is_sentence(draft.question)):
        found.add(draft)
    elif draft.question:
        found.note_title(draft.line, draft.question)


def _labelled_parts(lines: Iterable[Line]) -> Iterator[tuple[Line, Role | None, str]]:
    """Splits each line at its labels, and yields each part's line, role and text."""
    for line in lines:
        cuts = [
            later.start()
            for later in islice(_LATER_LABEL.finditer(line.text), limits.MOST_CLUES)
            if _role(later[1]) in (CLUES if is_question(line.text) else (*ANSWERS, *CLUES))
            and later[1][0] == later[1][0].upper()
            and not _role(line.text[: later.end(1)])
        ]
        for start, end in zip([0, *cuts], [*cuts, len(line.text)], strict=True):
            part = line.text[start:end].strip()
            role, text = _split_label(part.rstrip("-–—|/,; ") if end < len(line.text) else part)
            yield line if start == 0 else Line(line.at, part), role, text


def _split_label(part: str) -> tuple[Role | None, str]:
    """The role that a text's label gives it, and the text without that label."""
    if label := _LABEL.match(part):
        name, full_stop, text = label.groups()
        role = _role(name)
        if role is Role.QUESTION and name.endswith("s") and not text:
            return Role.NAME, part
        # "A) a cat" is one of several choices, and "No. It is not" is a sentence.
        is_other = full_stop and (
            role not in (Role.QUESTION, *ANSWERS) or name + full_stop in ("A)", "a)", "a.")
        )
        if role and role not in (Role.PROMPT, Role.CHOICE) and not is_other:
            return role, text[:-1] if part[0] in "([" and text.endswith((")", "]")) else text
    if _LABEL_ON_OWN_LINE.fullmatch(part) and (role := role_of(part)) in (Role.QUESTION, *ANSWERS):
        return (role, "") if role is Role.QUESTION or part.isalpha() else (None, part)
    return None, part


def _role(name: str) -> Role | None:
    return _INITIALS.get(name.rstrip("0123456789 ")) or role_of(name)
