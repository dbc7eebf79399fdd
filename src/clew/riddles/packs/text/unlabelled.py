"""Reading text with no labels, where layout and question marks tell a question from its answer."""

import re
from bisect import bisect
from collections.abc import Iterator

from clew.errors import MalformedError
from clew.i18n import message
from clew.riddles.packs.drafts import Draft, DraftPack
from clew.riddles.packs.sentences import QUESTION_MARK, is_question, is_sentence, weighted_length
from clew.riddles.packs.text.labelled import labelled_clue
from clew.riddles.packs.text.lines import Line, is_title
from clew.riddles.packs.text.same_line import read_line, split_patterns_for, split_riddle, strip_answer_marks

_SENTENCE_ENDS = (".", "!", "…", "。", "！", "।")
_LONGEST_VERSE = 16
_SAMPLE_SIZE = 200


def read_unlabelled(lines: list[Line]) -> DraftPack | None:
    """The riddles in unlabelled text, or None if too little of it reads as riddles."""
    found = DraftPack()
    _check_order(lines)
    clues = [(line.at, clue) for line in lines if (clue := labelled_clue(line))]
    lines = _without_titles([line for line in lines if not labelled_clue(line)] if clues else lines, found)
    sample = lines[:_SAMPLE_SIZE]
    drafts: Iterator[Draft]
    if 2 * sum(split_riddle(line.text) is not None for line in sample) > len(sample):
        found.note(message("pack.note.one-riddle-a-line"))
        ways = split_patterns_for(sample)
        drafts = (read_line(line.at, line.text, ways) for line in lines)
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
            found.add(draft)
        else:
            found.add(Draft(draft.line, fault=message("pack.skip.not-a-riddle")))
    if not _look_like_riddles(found.drafts):
        return None
    for at, clue in clues:
        found.drafts[max(0, bisect(found.drafts, at, key=lambda draft: draft.line) - 1)].clues.append(clue)
    return found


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
    elif body and not _has_question(last.text) and (is_question(body[-1].text) or _ends_verse(body, last)):
        yield _make_draft(body, last)
    else:
        yield _make_draft(lines, None)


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
    question: list[Line] = []
    for line, after in zip(lines, afters, strict=True):
        if question and _is_answer_line(line, question[-1], after):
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
    return Draft(question[0].at, _joined(question), [strip_answer_marks(answer.text)] if answer else [])


def _joined(lines: list[Line]) -> str:
    return " ".join(line.text for line in lines)
