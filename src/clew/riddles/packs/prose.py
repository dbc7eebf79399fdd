"""Text with no labels, where only the layout and the question marks tell a question from its answer."""

import re
from bisect import bisect
from collections.abc import Iterator

from clew.errors import MalformedError
from clew.riddles.packs.drafts import Draft, Found
from clew.riddles.packs.labelled import clue_in
from clew.riddles.packs.lines import Line, is_title
from clew.riddles.packs.one_liners import read_line, split, unwrapped, usual_ways
from clew.riddles.packs.wording import QUESTION_MARK, asks, is_sentence, length

_STOPS = (".", "!", "…", "。", "！", "।")
_LONGEST_VERSE = 16
_SAMPLE = 200


def read_prose(lines: list[Line]) -> Found | None:
    """The riddles in unlabelled text, or None if too little of it reads as riddles."""
    found = Found()
    _check_order(lines)
    clues = [(line.at, clue) for line in lines if (clue := clue_in(line))]
    lines = _without_titles([line for line in lines if not clue_in(line)] if clues else lines, found)
    sample = lines[:_SAMPLE]
    drafts: Iterator[Draft]
    if 2 * sum(split(line.text) is not None for line in sample) > len(sample):
        found.note("Each line is read as a question and then its answer.")
        ways = usual_ways(sample)
        drafts = (read_line(line.at, line.text, ways) for line in lines)
    else:
        found.note("Each answer is read from the end of its question, or from the line after it.")
        blocks = _blocks(lines)
        in_blocks = 2 * sum(1 < len(b) <= _LONGEST_VERSE for b in blocks) > len(blocks)
        drafts = (draft for block in blocks for draft in _block(block)) if in_blocks else _in_turn(lines)
    for draft in drafts:
        if draft.answers or is_sentence(draft.question):
            found.add(draft)
        else:
            found.add(Draft(draft.line, fault="not a question with an answer"))
    if not _convinces(found.drafts):
        return None
    for at, clue in clues:
        found.drafts[max(0, bisect(found.drafts, at, key=lambda draft: draft.line) - 1)].clues.append(clue)
    return found


def _check_order(lines: list[Line]) -> None:
    """Refuses what may be answers above their questions, or as well a title and a last answer missing."""
    in_pairs = len(lines) > 2 and len(lines) % 2 == 0 and not lines[0].heading and not lines[1].gap
    if in_pairs and all(
        asks(b.text) and not is_sentence(a.text) for a, b in zip(lines[::2], lines[1::2], strict=True)
    ):
        raise MalformedError(
            "It is not clear whether each answer is above its question or below it. Label them “Q:” and “A:”."
        )


def _convinces(drafts: list[Draft]) -> bool:
    """Any text can be cut into pairs. In a pack, most end in a question mark or have a brief answer."""
    pairs = [(draft.question, draft.answers[0]) for draft in drafts if draft.answers]
    asked = sum(asks(question) for question, _ in pairs)
    stated = sum(not asks(q) and is_sentence(q) and not is_sentence(a) and _is_brief(a, q) for q, a in pairs)
    if not asked:
        is_single = len(drafts) == stated == 1 and pairs[0][0].endswith(_STOPS)
        return is_single or (stated > 1 and 3 * stated >= 2 * len(drafts))
    return 2 * (asked + stated) > len(pairs) and 3 * len(pairs) >= len(drafts)


def _is_brief(answer: str, question: str) -> bool:
    return length(answer) <= min(40, 0.6 * length(question)) and not answer.endswith((",", ";", ":"))


def _without_titles(lines: list[Line], found: Found) -> list[Line]:
    """The lines, less Markdown's headings and a first line that stands apart from a list of questions."""
    kept = []
    for line in lines:
        if is_title(line):
            found.title(line.at, line.text)
        else:
            kept.append(line)
    while len(kept) > 2 and len(lines) - len(kept) < _SAMPLE and _stands_apart(kept[0], kept[1:_SAMPLE]):
        found.title(kept[0].at, kept.pop(0).text)
    return kept


def _stands_apart(line: Line, rest: list[Line]) -> bool:
    """Whether a first line is a title."""
    if line.number is not None or line.bullet or re.search(QUESTION_MARK, line.text):
        return False
    if rest[0].number == 1 or line.text.endswith(":"):
        return True
    if line.text.endswith((*_STOPS, ",", ";")) or not is_sentence(rest[0].text):
        return False
    if split(line.text):
        return all("?" in other.text for other in rest) and rest[0].gap and not rest[1].gap
    return rest[0].gap or (asks(rest[0].text) and not rest[0].text[0].islower() and len(line.text) < 30)


def _blocks(lines: list[Line]) -> list[list[Line]]:
    """The lines of each numbered item or, if there are few numbers, of each paragraph."""
    numbered = _LONGEST_VERSE * sum(line.number is not None for line in lines) > len(lines)
    blocks: list[list[Line]] = []
    for line in lines:
        if not blocks or (line.number is not None if numbered else line.gap):
            blocks.append([])
        blocks[-1].append(line)
    twos = list(zip(blocks[::2], blocks[1::2], strict=False))
    if not numbered and 2 * len(twos) == len(blocks) and all(_is_answer_to(*two) for two in twos):
        return [question + answer for question, answer in twos]
    return blocks


def _is_answer_to(question: list[Line], answer: list[Line]) -> bool:
    """Whether a paragraph is all answer."""
    text = answer[0].text
    return (
        len(answer) == 1
        and not asks(text)
        and (asks(question[-1].text) or _is_brief(text, _joined(question)))
    )


def _block(lines: list[Line]) -> Iterator[Draft]:
    """The riddle in a paragraph, whose last line is its answer. It may instead be a run of riddles."""
    *body, last = lines
    if len(lines) > _LONGEST_VERSE or any(map(_interrupts, lines[1:], lines, lines[2:])):
        yield from _in_turn(lines)
    elif body and not _has_question(last.text) and (asks(body[-1].text) or _ends_verse(body, last)):
        yield _riddle(body, last)
    else:
        yield _riddle(lines, None)


def _interrupts(line: Line, before: Line, after: Line) -> bool:
    """Whether a line in the middle of a paragraph is an answer, and not the next line of a verse."""
    if asks(before.text):
        return not asks(line.text) and (asks(after.text) or not is_sentence(line.text))
    return before.text.endswith(_STOPS) and _answers(line, before, after)


def _has_question(text: str) -> bool:
    mark = re.search(QUESTION_MARK, text)
    return asks(text) or bool(mark and is_sentence(text[: mark.start()]))


def _ends_verse(body: list[Line], last: Line) -> bool:
    runs_on = len(body) > 1 and not body[-1].text.endswith(_STOPS) and last.text.endswith(_STOPS)
    return len(body) == 1 or (_is_brief(last.text, _joined(body)) and not runs_on)


def _in_turn(lines: list[Line]) -> Iterator[Draft]:
    """Questions and answers that take turns. One that is missing does not put the rest out of step."""
    afters = [*lines[1:], None][: len(lines)]
    answers = sum(map(_answers, lines[1:], lines, afters[1:]))
    in_verse = answers > 1 and len(lines) > 2.7 * answers  # Most questions take more than one line.
    question: list[Line] = []
    for line, after in zip(lines, afters, strict=True):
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
    if _has_question(line.text) or line.number is not None or before.text.endswith((",", ":")):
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
    """Whether a line is more of the question before it."""
    if line.number is not None or line.gap or asks(before.text):
        return False
    is_tag = asks(line.text) and length(line.text) < 16  # "What am I?"
    wraps = before.text.endswith(",") or (is_sentence(before.text) and line.text[0].islower())
    return wraps or (is_tag and is_sentence(before.text)) or (in_verse and length(before.text) > 12)


def _riddle(question: list[Line], answer: Line | None) -> Draft:
    if answer is None and re.search(QUESTION_MARK, question[-1].text):
        return read_line(question[0].at, _joined(question))
    return Draft(question[0].at, _joined(question), [unwrapped(answer.text)] if answer else [])


def _joined(lines: list[Line]) -> str:
    return " ".join(line.text for line in lines)
