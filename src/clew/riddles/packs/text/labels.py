"""Recognising the labels in a line of text, such as ``Q:`` and ``Hint:``."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from clew.riddles.packs import limits
from clew.riddles.packs.headings import ANSWERS, CLUES, Role, role_of
from clew.riddles.packs.sentences import is_question
from clew.riddles.packs.text.lines import Line

_LABEL = re.compile(r"[(\[]?([^:：=?.,]{1,30}?)(?: ?[:：=]| [-–—] |([.)]) )\s*(.*)")
_LATER_LABEL = re.compile(
    r"(?<=[\s?？。）)])[(\[]?((?:correct )?[^\W\d_]{1,12})(?: ?\d)? ?[:：]", re.IGNORECASE
)
_BEFORE_LABEL = "-–—|/,; "
#: Such as "Riddle 3", with its text on the next line.
_LABEL_ON_OWN_LINE = re.compile(r"[A-ZА-Я][^\W\d]{2,}[^\W\dsS](?: ?#?\d+)?")
#: Initials that are labels in front of a colon, but are too short to trust as headings.
_INITIALS = dict.fromkeys("FPDVВ", Role.QUESTION) | dict.fromkeys("RОO", Role.ANSWER) | {"H": Role.CLUE}


def labelled_parts(lines: Iterable[Line]) -> Iterator[tuple[Line, Role | None, str]]:
    """Splits each line at its labels, and yields each part's line, role and text."""
    for line in lines:
        later = islice(_LATER_LABEL.finditer(line.text), limits.MOST_CLUES)
        cuts = [label.start() for label in later if _starts_a_part(label)]
        for start, end in zip([0, *cuts], [*cuts, len(line.text)], strict=True):
            part = line.text[start:end].strip()
            role, text = split_label(part.rstrip(_BEFORE_LABEL) if end < len(line.text) else part)
            yield line if start == 0 else Line(line.at, part), role, text


def _starts_a_part(label: re.Match[str]) -> bool:
    """Whether a word and a colon in the middle of a line label an answer or a clue."""
    text, name = label.string, label[1]
    is_inside_question = is_question(text) and not is_question(text[: label.start()].rstrip(_BEFORE_LABEL))
    roles = CLUES if is_inside_question else (*ANSWERS, *CLUES)
    return _role(name) in roles and name[0] == name[0].upper() and not _role(text[: label.end(1)])


def split_label(part: str) -> tuple[Role | None, str]:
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
