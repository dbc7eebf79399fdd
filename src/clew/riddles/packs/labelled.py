"""Text that says which lines are answers: ``Q:`` and ``A:``, or a list of answers at the end."""

import re
from collections.abc import Iterable, Iterator

from clew.riddles.packs import limits
from clew.riddles.packs.drafts import Draft, Found
from clew.riddles.packs.headings import ANSWERS, CLUES, Role, role_of
from clew.riddles.packs.lines import Line
from clew.riddles.packs.wording import asks, is_sentence

_LABEL = re.compile(r"[(\[]?([^:：=?.,]{1,30}?)(?: ?[:：=]| [-–—] |([.)]) )\s*(.*)")
_LATER_LABEL = re.compile(r"(?<=[\s?？。])[(\[]?((?:correct )?[^\W\d_]{1,12})(?: ?\d)? ?[:：]", re.IGNORECASE)
#: Initials that are labels in front of a colon, but would be too bold as headings.
_INITIALS = dict.fromkeys("FPDVВ", Role.QUESTION) | dict.fromkeys("RОO", Role.ANSWER) | {"H": Role.CLUE}
_EXTRAS = (Role.ALSO, *CLUES)


def is_labelled(lines: list[Line]) -> bool:
    """Whether enough of these lines have an answer's label to be read by their labels."""
    answers = sum(role in ANSWERS for _, role, _ in _parts(lines))
    return answers > 0 and 15 * answers >= len(lines)


def read_labelled(lines: Iterable[Line]) -> Found:
    """The riddles in labelled text. A question needs no label, and may run over several lines."""
    found = Found()
    draft, marked = Draft(0), False
    last: Role | None = None
    for line, role, text in _parts(lines):
        if role in (Role.OTHER, Role.NAME):
            last = role
            continue
        if role is None and _continues(draft, last, line, text):
            (draft.clues if last in CLUES else draft.answers)[-1] += f" {text}"
            continue
        starts = role is Role.QUESTION or (role is None and (line.number is not None or line.heading))
        if _ends(draft, line, role, starts, marked):
            _keep(found, draft, marked)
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
    _keep(found, draft, marked)
    return found


def _continues(draft: Draft, last: Role | None, line: Line, text: str) -> bool:
    """Whether an unlabelled line is the rest of the answer or the clue above it."""
    if last not in (*ANSWERS, *CLUES) or (last is Role.HARD_CLUE and len(draft.clues) > 1):
        return False
    before = (draft.clues if last in CLUES else draft.answers)[-1]
    wraps = (
        not line.gap and line.number is None and text[0].islower() and not asks(text) and before[-1:] != "."
    )
    return not before or (wraps and len(before) < limits.LONGEST_RAW and is_sentence(before))


def _ends(draft: Draft, line: Line, role: Role | None, starts: bool, marked: bool) -> bool:
    """Whether this part of a line belongs to the next riddle."""
    if role in _EXTRAS:
        return False
    if role in ANSWERS or role is Role.LEVEL:
        return line.gap and bool(draft.answers)
    if not draft.question:
        return line.gap and bool(draft.answers)
    if starts or draft.answers:
        return True
    return not marked and (line.gap or line.bullet or (asks(draft.question) and asks(line.text)))


def _keep(found: Found, draft: Draft, marked: bool) -> None:
    if marked or asks(draft.question) or (found.drafts and is_sentence(draft.question)):
        found.add(draft)
    elif draft.question:
        found.title(draft.line, draft.question)


def _parts(lines: Iterable[Line]) -> Iterator[tuple[Line, Role | None, str]]:
    """Each line's label and text. A line gives more parts if it has more labels."""
    for line in lines:
        cuts = [
            later.start()
            for later in _LATER_LABEL.finditer(line.text)
            if _role(later[1]) in (*ANSWERS, *CLUES)
            and later[1][0] == later[1][0].upper()
            and not _role(line.text[: later.end(1)])
        ]
        for start, end in zip([0, *cuts], [*cuts, len(line.text)], strict=True):
            part = line.text[start:end].strip()
            role, text = _label(part.rstrip("-–—|/,; ") if end < len(line.text) else part)
            yield line if start == 0 else Line(line.at, part), role, text


def _label(part: str) -> tuple[Role | None, str]:
    if label := _LABEL.match(part):
        name, full_stop, text = label.groups()
        role = _role(name)
        # "A) a cat" is one of several choices, and "No. It is not" is a sentence.
        if full_stop and (
            role not in (Role.QUESTION, *ANSWERS) or (name, full_stop) in (("A", ")"), ("a", ")"), ("a", "."))
        ):
            role = None
        if role and role not in (Role.PROMPT, Role.CHOICE):
            return role, text[:-1] if part[0] in "([" and text.endswith((")", "]")) else text
    if part[-1:].isdigit() and role_of(part) is Role.QUESTION:
        return Role.QUESTION, ""
    if part.isalpha() and len(part) > 3 and (role := role_of(part)) in (Role.QUESTION, *ANSWERS):
        return (None, part) if part.islower() or part.endswith("s") else (role, "")
    return None, part


def _role(name: str) -> Role | None:
    return _INITIALS.get(name.rstrip("0123456789 ")) or role_of(name)


def read_with_key(lines: list[Line]) -> Found | None:
    """The riddles in numbered questions, then a heading such as "Answers", then the same numbers again."""
    headings = [
        at
        for at, line in enumerate(lines[:-1])
        if lines[at + 1].number == 1 and line.number is None and role_of(line.text) in ANSWERS
    ]
    if len(headings) != 1:
        return None
    found = Found()
    questions, answers = _numbered(lines[: headings[0]], found), _numbered(lines[headings[0] + 1 :], found)
    if not questions or not answers:
        return None
    for number, question in questions.items():
        answer = answers.pop(number, None)
        found.add(Draft(question.at, question.text, [answer.text] if answer else []))
    for answer in answers.values():
        found.add(Draft(answer.at, answers=[answer.text]))
    return found


def _numbered(lines: list[Line], found: Found) -> dict[int, Line]:
    """Each number's text, with the lines that run on from it. Nothing, if a number comes twice."""
    items: dict[int, Line] = {}
    item = None
    for line in lines:
        if line.number in items:
            return {}
        if line.number is not None:
            item = items[line.number] = Line(line.at, line.text)
        elif item and not line.gap and not line.heading:
            item.text = f"{item.text} {line.text}"[: limits.LONGEST_RAW]
        else:
            found.title(line.at, line.text)
            item = None
    return items
