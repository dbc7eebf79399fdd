"""Reading text with no labels, where layout and question marks tell a question from its answer."""

import re
from bisect import bisect
from collections.abc import Iterator

from clew.errors import MalformedError
from clew.i18n import message
from clew.riddles.packs.drafts import Draft, DraftPack
from clew.riddles.packs.headings import ANSWERS, CLUES
from clew.riddles.packs.sentences import QUESTION_MARK, is_question, is_sentence, weighted_length
from clew.riddles.packs.text.labels import split_label
from clew.riddles.packs.text.lines import Line, is_title
from clew.riddles.packs.text.same_line import (
    Patterns,
    read_line,
    split_patterns_for,
    split_riddle,
    strip_answer_marks,
)

_SENTENCE_ENDS = (".", "!", "…", "。", "！", "।")
_LONGEST_VERSE = 16
_SAMPLE_SIZE = 200


def read_unlabelled(lines: list[Line]) -> DraftPack | None:
    """The riddles in unlabelled text, or None if too little of it reads as riddles."""
    found = DraftPack()
    _check_order(lines)
    clues = {
        line.at: label[1] for line in lines if (label := split_label(line.text))[0] in CLUES and label[1]
    }
    lines = _without_titles([line for line in lines if line.at not in clues], found)
    sample = lines[:_SAMPLE_SIZE]
    drafts: Iterator[Draft]
    if 2 * sum(split_riddle(line.text) is not None for line in sample) > len(sample):
        found.note(message("pack.note.one-riddle-a-line"))
        drafts = _read_one_a_line(lines, split_patterns_for(sample))
    else:
        found.note(message("pack.note.answer-follows-question"))
        blocks = _split_into_blocks(lines)
        in_blocks = 2 * sum(1 < len(b) <= _LONGEST_VERSE for b in blocks) > len(blocks)
        drafts = (
            (draft for block in blocks for draft in _read_block(block))
            if in_blocks
            else _read_alternating(lines)
        )
    for draft in drafts:
        if draft.answers or is_sentence(draft.question):
            draft.answers = [_labelled_answer(answer) or answer for answer in draft.answers]
            found.add(draft)
        else:
            found.add(Draft(draft.line, fault=message("pack.skip.not-a-riddle")))
    if not _look_like_riddles(found.drafts):
        return None
    for at, clue in clues.items():
        found.drafts[max(0, bisect(found.drafts, at, key=lambda draft: draft.line) - 1)].clues.append(clue)
    return found


def _labelled_answer(text: str) -> str:
    """What follows a label such as "Answer:", if the text starts with one."""
    role, answer = split_label(text) if ":" in text or "：" in text else (None, "")
    return answer if role in ANSWERS else ""


def _read_one_a_line(lines: list[Line], patterns: Patterns) -> Iterator[Draft]:
    """Reads a riddle from each line, or from two where the second is labelled as the answer."""
    for line, after in zip(lines, [*lines[1:], None], strict=True):
        if after and _labelled_answer(after.text):
            yield _make_draft([line], after)
        elif not _labelled_answer(line.text):
            yield read_line(line.at, line.text, patterns)


def _check_order(lines: list[Line]) -> None:
    """Refuses text in which it is unclear whether each answer is above or below its question."""
    in_pairs = len(lines) > 2 and len(lines) % 2 == 0 and not lines[0].heading and not lines[1].gap
    if in_pairs and all(
        is_question(b.text) and not is_sentence(a.text) for a, b in zip(lines[::2], lines[1::2], strict=True)
    ):
        raise MalformedError("pack.unclear-order")


def _look_like_riddles(drafts: list[Draft]) -> bool:
    """Whether the drafts look like riddles: most end in a question mark or have a brief answer."""
    pairs = [(draft.question, draft.answers[0]) for draft in drafts if draft.answers]
    if all(is_question(answer) for _, answer in pairs):
        return False
    asked = sum(is_question(question) for question, _ in pairs)
    stated = sum(
        not is_question(q) and is_sentence(q) and not is_sentence(a) and _is_brief(a, q) for q, a in pairs
    )
    if not asked:
        is_single = len(drafts) == stated == 1 and pairs[0][0].endswith(_SENTENCE_ENDS)
        return is_single or (stated > 1 and 3 * stated >= 2 * len(drafts))
    return 2 * (asked + stated) > len(pairs) and 3 * len(pairs) >= len(drafts)


def _is_brief(answer: str, question: str) -> bool:
    return weighted_length(answer) <= min(40, 0.6 * weighted_length(question)) and not answer.endswith(
        (",", ";", ":")
    )


def _without_titles(lines: list[Line], found: DraftPack) -> list[Line]:
    """The lines, less Markdown's headings and a first line that stands apart from a list of questions."""
    kept = []
    for line in lines:
        if is_title(line):
            found.note_title(line.at, line.text)
        else:
            kept.append(line)
    while (
        len(kept) > 2
        and len(lines) - len(kept) < _SAMPLE_SIZE
        and _is_leading_title(kept[0], kept[1:_SAMPLE_SIZE])
    ):
        found.note_title(kept[0].at, kept.pop(0).text)
    return kept


def _is_leading_title(line: Line, rest: list[Line]) -> bool:
    """Whether a first line is a title."""
    if line.number is not None or line.bullet or re.search(QUESTION_MARK, line.text):
        return False
    if rest[0].number == 1 or line.text.endswith(":"):
        return True
    if line.text.endswith((*_SENTENCE_ENDS, ",", ";")) or not is_sentence(rest[0].text):
        return False
    if split_riddle(line.text):
        return all("?" in other.text for other in rest) and rest[0].gap and not rest[1].gap
    return rest[0].gap or (
        is_question(rest[0].text) and not rest[0].text[0].islower() and len(line.text) < 30
    )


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
        and (is_question(question[-1].text) or _is_brief(text, _joined(question)))
    )


def _read_block(lines: list[Line]) -> Iterator[Draft]:
    """The riddle in a paragraph, whose last line is its answer. It may instead be a run of riddles."""
    *body, last = lines
    if len(lines) > _LONGEST_VERSE or any(map(_is_answer_inside_block, lines[1:], lines, lines[2:])):
        yield from _read_alternating(lines)
    elif body and _ends_in_answer(body, last):
        yield _make_draft(body, last)
    else:
        yield _make_draft(lines, None)


def _ends_in_answer(body: list[Line], last: Line) -> bool:
    if _has_question(last.text):
        return len(body) == 1 and _asks_back(last, body[0])
    return is_question(body[-1].text) or _ends_verse(body, last)


def _is_answer_inside_block(line: Line, before: Line, after: Line) -> bool:
    """Whether a line in the middle of a paragraph is an answer, and not the next line of a verse."""
    if is_question(before.text):
        return not is_question(line.text) and (is_question(after.text) or not is_sentence(line.text))
    return before.text.endswith(_SENTENCE_ENDS) and _is_answer_line(line, before, after)


def _has_question(text: str) -> bool:
    mark = re.search(QUESTION_MARK, text)
    return is_question(text) or bool(mark and is_sentence(text[: mark.start()]))


def _ends_verse(body: list[Line], last: Line) -> bool:
    runs_on = (
        len(body) > 1 and not body[-1].text.endswith(_SENTENCE_ENDS) and last.text.endswith(_SENTENCE_ENDS)
    )
    return len(body) == 1 or (_is_brief(last.text, _joined(body)) and not runs_on)


def _read_alternating(lines: list[Line]) -> Iterator[Draft]:
    """Reads alternating questions and answers. A missing one does not put the rest out of step."""
    afters = [*lines[1:], None][: len(lines)]
    answers = sum(map(_is_answer_line, lines[1:], lines, afters[1:]))
    in_verse = answers > 1 and len(lines) > 2.7 * answers  # Most questions take more than one line.
    asking_answers = _answers_that_ask(lines) if answers else set()
    question: list[Line] = []
    for line, after in zip(lines, afters, strict=True):
        if question and (line.at in asking_answers or _is_answer_line(line, question[-1], after)):
            yield _make_draft(question, line)
            question = []
            continue
        if question and not (
            len(question) < _LONGEST_VERSE and _continues_question(question[-1], line, in_verse)
        ):
            yield _make_draft(question, None)
            question = []
        question.append(line)
    if question:
        yield _make_draft(question, None)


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
        and _is_brief(line.text, before.text)
        and not (after and is_question(after.text) and not is_sentence(after.text.rstrip("?")))
    )


def _continues_question(before: Line, line: Line, in_verse: bool) -> bool:
    """Whether a line continues the question before it."""
    if line.number is not None or line.gap or is_question(before.text):
        return False
    is_tag = is_question(line.text) and weighted_length(line.text) < 16  # "What am I?"
    wraps = before.text.endswith(",") or (is_sentence(before.text) and line.text[0].islower())
    return wraps or (is_tag and is_sentence(before.text)) or (in_verse and weighted_length(before.text) > 12)


def _make_draft(question: list[Line], answer: Line | None) -> Draft:
    if answer is None and re.search(QUESTION_MARK, question[-1].text):
        return read_line(question[0].at, _joined(question))
    draft = Draft(question[0].at, _joined(question), [strip_answer_marks(answer.text)] if answer else [])
    if answer and is_question(answer.text):
        draft.doubt = message("pack.doubt.answer-asks")
    return draft


def _joined(lines: list[Line]) -> str:
    return " ".join(line.text for line in lines)
