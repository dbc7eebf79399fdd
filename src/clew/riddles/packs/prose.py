"""Text with no labels, where only the layout and the question marks tell a question from its answer."""

import re
from collections.abc import Iterator
from itertools import pairwise

from clew.riddles.packs import limits
from clew.riddles.packs.drafts import Draft, Found
from clew.riddles.packs.lines import Line
from clew.riddles.packs.wording import CLOSERS, QUESTION_MARK, asks, is_sentence, length

_ARROW = r"(?:[-=]{1,2}>|→|⇒|=|[-–—]{1,2})"
#: The ways to put an answer after its question on one line, surest first.
_ONE_LINE = [
    re.compile(pattern)
    for pattern in (
        rf"(.*[.!…。][{CLOSERS}]?) {_ARROW} ([^?]+)",
        rf"(.*{QUESTION_MARK}[!{CLOSERS}]*+)(?: ?{_ARROW} | ?[:：,;|/—–]| |(?<=[？؟])) ?(.+)",
        r"(.+?) (?:[-=]{1,2}>|→|⇒) (.+)",
        r"(.+) (?:=|[-–—]{1,2}) (.+)",
        r"(.+?) ?([(\[（][^()\[\]（）]+[)\]）])\.?",
        r"(.+)(?:: |：|——)(.+)",
    )
]
_BRACKETED = re.compile(r"[(\[（]([^()\[\]（）]+)[)\]）]\.?|(?:[-=]{1,2}>|→|⇒) ?(.+)")
_STOPS = (".", "!", "…", "。", "！", "।")
_LONGEST_VERSE = 16
_SAMPLE = 200


def read_prose(lines: list[Line]) -> Found | None:
    """The riddles in unlabelled text, or None if too little of it reads as riddles."""
    found = Found()
    lines = _without_titles(lines, found)
    sample = lines[:_SAMPLE]
    drafts: Iterator[Draft]
    if 2 * sum(_split(line.text) is not None for line in sample) > len(sample):
        found.note("Each line is read as a question and then its answer.")
        drafts = (_one_line(line.at, line.text) for line in lines)
    else:
        found.note("Each answer is read from the end of its question, or from the line after it.")
        blocks = _blocks(lines)
        in_blocks = len(blocks) > 1 and 2 * sum(1 < len(b) <= _LONGEST_VERSE for b in blocks) > len(blocks)
        drafts = (draft for block in blocks for draft in _block(block)) if in_blocks else _in_turn(lines)
    for draft in drafts:
        if draft.answers or is_sentence(draft.question):
            found.add(draft)
        else:
            found.add(Draft(draft.line, fault="not a question with an answer"))
    convincing = sum(_convinces(draft) for draft in found.drafts)
    answered = sum(bool(draft.answers) for draft in found.drafts)
    return found if convincing and 2 * convincing > answered and 3 * answered >= len(found.drafts) else None


def _convinces(draft: Draft) -> bool:
    if not draft.answers:
        return False
    return asks(draft.question) or (
        is_sentence(draft.question) and _is_brief(draft.answers[0], draft.question)
    )


def _is_brief(answer: str, question: str) -> bool:
    return length(answer) <= min(40, 0.6 * length(question)) and not answer.endswith((",", ";", ":"))


def _without_titles(lines: list[Line], found: Found) -> list[Line]:
    """The lines, less Markdown's headings and a first line that stands apart from a list of questions."""
    kept = []
    for line in lines:
        if line.heading and line.number is None and not asks(line.text):
            found.title(line.at, line.text)
        else:
            kept.append(line)
    while len(kept) > 2 and len(lines) - len(kept) < _SAMPLE and _is_title(kept[0], kept[1:_SAMPLE]):
        found.title(kept[0].at, kept.pop(0).text)
    return kept


def _is_title(line: Line, rest: list[Line]) -> bool:
    if line.number is not None or line.bullet or re.search(QUESTION_MARK, line.text):
        return False
    if rest[0].number == 1 or line.text.endswith(":"):
        return True
    if line.text.endswith((*_STOPS, ",", ";")) or not is_sentence(rest[0].text):
        return False
    if _split(line.text):
        return all("?" in other.text for other in rest) and rest[0].gap and not rest[1].gap
    return rest[0].gap or (asks(rest[0].text) and not rest[0].text[0].islower() and len(line.text) < 30)


def _split(text: str) -> tuple[str, str] | None:
    """A question and the answer that follows it on the same line."""
    if asks(text) or len(text) > limits.LONGEST_QUESTION + limits.LONGEST_ANSWER:
        return None
    for pattern in _ONE_LINE:
        if parts := pattern.fullmatch(text):
            return parts[1], _unwrapped(parts[2])
    return None


def _unwrapped(answer: str) -> str:
    wrapped = _BRACKETED.fullmatch(answer)
    return wrapped[1] or wrapped[2] if wrapped else answer


def _one_line(at: int, text: str) -> Draft:
    if parts := _split(text):
        return Draft(at, parts[0], [parts[1]])
    too_long = len(text) > limits.LONGEST_QUESTION
    return Draft(at, text) if not too_long else Draft(at, text, [text])


def _blocks(lines: list[Line]) -> list[list[Line]]:
    """The lines of each numbered item or, if there are few numbers, of each paragraph."""
    numbered = _LONGEST_VERSE * sum(line.number is not None for line in lines) > len(lines)
    blocks: list[list[Line]] = []
    for line in lines:
        if not blocks or (line.number is not None if numbered else line.gap):
            blocks.append([])
        blocks[-1].append(line)
    if not numbered and all(len(block) == 1 for block in blocks[1::2]) and len(blocks) > 2:
        return [lines]  # Each answer is a paragraph of its own.
    return blocks


def _block(lines: list[Line]) -> Iterator[Draft]:
    """The riddle in a paragraph, whose last line is its answer. It may instead be a run of riddles."""
    *body, last = lines
    questions = [at for at, line in enumerate(body) if asks(line.text)]
    if asks(last.text):
        yield from _in_turn(lines) if questions else [_riddle(lines, None)]
    elif not questions and (not body or "?" in last.text):
        yield _one_line(lines[0].at, _joined(lines))
    elif any(
        _answers(body[at + 1], body[at], lines[at + 2])
        for at in range(len(body) - 1)
        if _is_brief(body[at + 1].text, body[at].text)
    ):
        yield from _in_turn(lines)
    elif (questions and questions[-1] == len(body) - 1) or _ends_verse(body, last):
        yield _riddle(body, last)
    else:
        yield _riddle(lines, None)


def _ends_verse(body: list[Line], last: Line) -> bool:
    runs_on = len(body) > 1 and not body[-1].text.endswith(_STOPS) and last.text.endswith(_STOPS)
    return len(body) == 1 or (_is_brief(last.text, _joined(body)) and not runs_on)


def _in_turn(lines: list[Line]) -> Iterator[Draft]:
    """Questions and answers that take turns. One that is missing does not put the rest out of step."""
    in_verse = (
        sum(asks(line.text) or line.text.endswith(_STOPS) for line in lines)
        < sum(not asks(a.text) and is_sentence(a.text) and is_sentence(b.text) for a, b in pairwise(lines))
        * 3
    )
    question: list[Line] = []
    for line, after in zip(lines, [*lines[1:], None], strict=True):
        if question and _answers(line, question[-1], after):
            yield _riddle(question, line)
            question = []
            continue
        if question and not (len(question) < _LONGEST_VERSE and _runs_on(question[-1], line, in_verse)):
            yield _riddle(question, None)
            question = []
        question.append(line)
    if question:
        yield _riddle(question, None)


def _answers(line: Line, before: Line, after: Line | None) -> bool:
    """Whether a line is the answer to the one before it."""
    if asks(line.text) or line.number is not None or before.text.endswith((",", ":")):
        return False
    if asks(before.text):
        is_next_riddle = (
            after and not asks(after.text) and not is_sentence(after.text) and is_sentence(line.text)
        )
        return not is_next_riddle
    return (
        is_sentence(before.text)
        and _is_brief(line.text, before.text)
        and not (after and asks(after.text) and not is_sentence(after.text.rstrip("?")))
    )


def _runs_on(before: Line, line: Line, in_verse: bool) -> bool:
    if line.number is not None or line.gap or asks(before.text):
        return False
    is_tag = asks(line.text) and length(line.text) < 16  # "What am I?"
    return (
        is_tag
        or before.text.endswith(",")
        or (is_sentence(before.text) and (in_verse or line.text[0].islower()))
    )


def _riddle(question: list[Line], answer: Line | None) -> Draft:
    if answer is None and re.search(QUESTION_MARK, question[-1].text):
        return _one_line(question[0].at, _joined(question))
    return Draft(question[0].at, _joined(question), [_unwrapped(answer.text)] if answer else [])


def _joined(lines: list[Line]) -> str:
    return " ".join(line.text for line in lines)
