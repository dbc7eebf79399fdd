"""Telling a question in Markdown from the titles, introductions and explanations above it."""

from itertools import pairwise

from clew.riddles.packs.headings import ANSWERS, QUESTIONS
from clew.riddles.packs.markdown.lines import MarkdownLine
from clew.riddles.packs.sentences import is_question, is_sentence
from clew.riddles.packs.text.labels import split_label

_LONGEST_TAG = 15  # "What am I?"


def question_start(lines: list[MarkdownLine], headed: bool, after_fold: bool) -> int:
    """Where the question starts among the lines above its answer.

    `headed` says that most questions have a heading. `after_fold` says that the last one's explanation, if it
    has any, was folded away with its answer.
    """
    last = max((at for at, line in enumerate(lines) if not line.rule), default=0)
    start = max((at for at, line in enumerate(lines[: last + 1]) if line.heading or line.rule), default=0)
    for at in range(start, last):
        role, words = split_label(lines[at].text)
        if role in ANSWERS and words and not lines[at].code:  # A labelled riddle ends here.
            start = at + 1
    if start == last:
        return start
    top = lines[start]
    body = range(start + (top.heading or top.rule), last + 1)
    marked = [
        at for at in body if lines[at].number is not None or split_label(lines[at].text)[0] in QUESTIONS
    ]
    if top.heading and headed and (top.number is not None or not marked):
        return start if _is_part_of_question(top, lines[body.start : body.stop]) else body.start
    if marked:  # A list that starts again from 1 is inside the question.
        return next((at for at, after in pairwise(marked) if lines[after].number == 1), marked[-1])
    if top.rule or (after_fold and not top.heading):
        return body.start
    start = _last_paragraphs(lines, body)
    while start > body.start and (lines[start - 1].code or lines[start - 1].picture):
        start -= 1
    return start


def _is_part_of_question(heading: MarkdownLine, body: list[MarkdownLine]) -> bool:
    if (
        is_question(heading.text)
        or heading.text.endswith(":")
        or all(line.code or line.picture for line in body)
    ):
        return True
    return is_sentence(heading.text) and not any(is_question(line.text) for line in body)


def _last_paragraphs(lines: list[MarkdownLine], body: range) -> int:
    """The start of the last paragraph of prose, or of the one before if the two make one question."""
    starts = [at for at in body if (line := lines[at]).gap and line.text and not (line.code or line.bullet)]
    if len(starts) < 2:
        return starts[0] if starts else body.start
    asked_before, asked_here = is_question(lines[starts[-1] - 1].text), is_question(lines[body[-1]].text)
    is_tag = asked_here and len(lines[starts[-1]].text) <= _LONGEST_TAG
    return starts[-2] if asked_before != asked_here and (asked_before or is_tag) else starts[-1]
