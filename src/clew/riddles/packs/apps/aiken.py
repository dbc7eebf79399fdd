"""Moodle's Aiken format: a question, a line for each lettered choice, and ``ANSWER: B``."""

import re

from clew.i18n import message
from clew.riddles.packs import limits
from clew.riddles.packs.choices import set_choices
from clew.riddles.packs.drafts import Draft, DraftPack
from clew.riddles.packs.markup import escape_markup
from clew.riddles.packs.sentences import is_question

_ANSWER = re.compile(r"^[^\S\n]*+ANSWER ?:(.*)", re.MULTILINE)
_CHOICE = re.compile(r"([A-Za-z])[.)]\s*(.*)")
_NUMBER = re.compile(r"^\d{1,6}[.)]\s+")


def read_aiken(text: str) -> DraftPack | None:
    """The questions in a text, or None if it is not in this format."""
    answers = [answer.strip() for answer in _ANSWER.findall(text)]
    letters = sum(len(answer) == 1 and answer.isalpha() for answer in answers)
    if 3 * letters <= 2 * len(answers) or not re.search(r"\n[^\S\n]*+B[.)]", text):
        return None
    limits.check_text_lines(text)
    found = DraftPack()
    question: list[tuple[int, str]] = []
    choices: list[str] = []

    def finish(answer: str = "") -> None:
        if question or choices:
            found.add(_draft(question or [(at, "")], choices, answer))
        question.clear()
        choices.clear()

    gap = False
    for at, raw in enumerate(text.split("\n"), 1):
        line = raw.strip()
        choice = _CHOICE.fullmatch(line)
        if answer := _ANSWER.fullmatch(line):
            finish(answer[1].strip())
        elif choice and question and ord(choice[1].upper()) - ord("A") == len(choices):
            choices.append(f"{choice[1]}. {choice[2]}")
        elif line and choices and not (gap or choice or is_question(line) or _NUMBER.match(line)):
            choices[-1] = f"{choices[-1]} {line}"[: limits.LONGEST_RAW]
        elif line:
            if choices or (gap and question and is_question(question[-1][1]) and is_question(line)):
                finish()
            elif gap and question and (_NUMBER.match(line) or not _leads_in(question)):
                found.note_title(*question[0])
                question.clear()
            question.append((at, line))
        gap = not line
    finish()
    return found


def _leads_in(lines: list[tuple[int, str]]) -> bool:
    """Whether a paragraph is part of the question after it, rather than a title or a remark."""
    return bool(_NUMBER.match(lines[0][1])) or lines[-1][1].endswith(("?", ":"))


def _draft(question: list[tuple[int, str]], choices: list[str], answer: str) -> Draft:
    text = _NUMBER.sub("", " ".join(line for _, line in question))
    draft = Draft(question[0][0], escape_markup(text), [escape_markup(answer)] if answer else [])
    if len(choices) < 2 and (len(answer) == 1 or _CHOICE.match(text)):
        draft.fault = message("pack.skip.no-such-choice")
    set_choices(draft, [escape_markup(choice) for choice in choices])
    return draft
