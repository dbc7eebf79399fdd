"""Reading text with no labels in which each answer is on a line below its question."""

import re
from collections.abc import Iterator

from clew.i18n import message
from clew.riddles.packs.drafts import Draft
from clew.riddles.packs.sentences import (
    QUESTION_MARK,
    SENTENCE_ENDS,
    is_brief,
    is_question,
    is_sentence,
    weighted_length,
)
from clew.riddles.packs.text.lines import Line
from clew.riddles.packs.text.same_line import read_line, strip_answer_marks

_LONGEST_VERSE = 16  # Lines.


def read_answers_below(lines: list[Line]) -> Iterator[Draft]:
    """Reads a riddle from each paragraph or numbered item, or if there are few of those, line by line."""
    blocks = _split_into_blocks(lines)
    if 2 * sum(1 < len(block) <= _LONGEST_VERSE for block in blocks) > len(blocks):
        return (draft for block in blocks for draft in _read_block(block))
    return _read_alternating(lines)


def _split_into_blocks(lines: list[Line]) -> list[list[Line]]:
    """The lines of each numbered item or, if there are few numbers, of each paragraph."""
    numbered = _LONGEST_VERSE * sum(line.number is not None for line in lines) > len(lines)
    blocks: list[list[Line]] = []
    for line in lines:
        if not blocks or (line.number is not None if numbered else line.gap):
            blocks.append([])
        blocks[-1].append(line)
    twos = list(zip(blocks[::2], blocks[1::2], strict=False))
    if not numbered and 2 * len(twos) == len(blocks) and all(_is_answer_paragraph(*two) for two in twos):
        return [question + answer for question, answer in twos]
    return blocks


def _is_answer_paragraph(question: list[Line], answer: list[Line]) -> bool:
    """Whether a paragraph is just the answer to the paragraph before it."""
    text = answer[0].text
    return (
        len(answer) == 1
        and not is_question(text)
        and (is_question(question[-1].text) or is_brief(text, _joined(question)))
    )


def _read_block(lines: list[Line]) -> Iterator[Draft]:
    """The riddle in a paragraph, whose last line is its answer. It may instead be a run of riddles."""
    *body, last = lines
    if len(lines) > _LONGEST_VERSE or any(map(_is_answer_inside_block, lines[1:], lines, lines[2:])):
        yield from _read_alternating(lines)
    elif body and _ends_in_answer(body, last):
        yield make_draft(body, last)
    else:
        yield make_draft(lines, None)


def _ends_in_answer(body: list[Line], last: Line) -> bool:
    if _has_question(last.text):
        return len(body) == 1 and _asks_back(last, body[0])
    return is_question(body[-1].text) or _ends_verse(body, last)


def _is_answer_inside_block(line: Line, before: Line, after: Line) -> bool:
    """Whether a line in the middle of a paragraph is an answer, and not the next line of a verse."""
    if is_question(before.text):
        return not is_question(line.text) and (is_question(after.text) or not is_sentence(line.text))
    return before.text.endswith(SENTENCE_ENDS) and _is_answer_line(line, before, after)


def _has_question(text: str) -> bool:
    mark = re.search(QUESTION_MARK, text)
    return is_question(text) or bool(mark and is_sentence(text[: mark.start()]))


def _ends_verse(body: list[Line], last: Line) -> bool:
    runs_on = (
        len(body) > 1 and not body[-1].text.endswith(SENTENCE_ENDS) and last.text.endswith(SENTENCE_ENDS)
    )
    return len(body) == 1 or (is_brief(last.text, _joined(body)) and not runs_on)


def _read_alternating(lines: list[Line]) -> Iterator[Draft]:
    """Reads alternating questions and answers. A missing one does not put the rest out of step."""
    afters = [*lines[1:], None][: len(lines)]
    answers = sum(map(_is_answer_line, lines[1:], lines, afters[1:]))
    in_verse = answers > 1 and len(lines) > 2.7 * answers  # Most questions take more than one line.
    asking_answers = _answers_that_ask(lines) if answers else set()
    question: list[Line] = []
    for line, after in zip(lines, afters, strict=True):
        if question and (line.at in asking_answers or _is_answer_line(line, question[-1], after)):
            yield make_draft(question, line)
            question = []
            continue
        if question and not (
            len(question) < _LONGEST_VERSE and _continues_question(question[-1], line, in_verse)
        ):
            yield make_draft(question, None)
            question = []
        question.append(line)
    if question:
        yield make_draft(question, None)


def _asks_back(line: Line, before: Line) -> bool:
    """Whether a line that ends in a question mark could yet be the answer to the question before it."""
    is_shorter = weighted_length(line.text) < weighted_length(before.text)
    return is_question(before.text) and is_question(line.text) and is_shorter and line.number is None


def _answers_that_ask(lines: list[Line]) -> set[int]:
    """The numbers of the lines that must be answers, as the questions that have none pair up exactly."""
    found: set[int] = set()
    run: list[Line] = []
    for at, line in enumerate([*lines, None]):
        if line and is_question(line.text):
            run.append(line)
            continue
        if run and line and _is_answer_line(line, run[-1], next(iter(lines[at + 1 : at + 2]), None)):
            run.pop()
        if len(run) % 2 == 0 and all(map(_asks_back, run[1::2], run[::2])):
            found.update(answer.at for answer in run[1::2])
        run = []
    return found


def _is_answer_line(line: Line, before: Line, after: Line | None) -> bool:
    """Whether a line is the answer to the one before it."""
    if _has_question(line.text) or line.number is not None or before.text.endswith((",", ":")):
        return False
    if is_question(before.text):
        is_next_riddle = (
            after and not is_question(after.text) and not is_sentence(after.text) and is_sentence(line.text)
        )
        return not is_next_riddle
    return (
        is_sentence(before.text)
        and is_brief(line.text, before.text)
        and not (after and is_question(after.text) and not is_sentence(after.text.rstrip("?")))
    )


def _continues_question(before: Line, line: Line, in_verse: bool) -> bool:
    """Whether a line continues the question before it."""
    if line.number is not None or line.gap or is_question(before.text):
        return False
    is_tag = is_question(line.text) and weighted_length(line.text) < 16  # "What am I?"
    wraps = before.text.endswith(",") or (is_sentence(before.text) and line.text[0].islower())
    return wraps or (is_tag and is_sentence(before.text)) or (in_verse and weighted_length(before.text) > 12)


def make_draft(question: list[Line], answer: Line | None) -> Draft:
    """The riddle in these lines. With no line for it, its answer may follow the question mark."""
    if answer is None and re.search(QUESTION_MARK, question[-1].text):
        return read_line(question[0].at, _joined(question))
    draft = Draft(question[0].at, _joined(question), [strip_answer_marks(answer.text)] if answer else [])
    if answer and is_question(answer.text):
        draft.doubt = message("pack.doubt.answer-asks")
    return draft


def _joined(lines: list[Line]) -> str:
    return " ".join(line.text for line in lines)
