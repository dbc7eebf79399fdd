"""Reading text with no labels, where layout and question marks tell a question from its answer."""

import re
from bisect import bisect
from collections.abc import Iterator

from clew.errors import MalformedError
from clew.i18n import message
from clew.riddles.packs.drafts import Draft, DraftPack
from clew.riddles.packs.headings import ANSWERS, CLUES
from clew.riddles.packs.sentences import (
    QUESTION_MARK,
    SENTENCE_ENDS,
    is_brief,
    is_question,
    is_sentence,
)
from clew.riddles.packs.text.answer_below import make_draft, read_answers_below
from clew.riddles.packs.text.labels import split_label
from clew.riddles.packs.text.lines import Line, is_title
from clew.riddles.packs.text.same_line import (
    Patterns,
    read_line,
    split_patterns_for,
    split_riddle,
)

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
        drafts = read_answers_below(lines)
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
            yield make_draft([line], after)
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
        not is_question(q) and is_sentence(q) and not is_sentence(a) and is_brief(a, q) for q, a in pairs
    )
    if not asked:
        is_single = len(drafts) == stated == 1 and pairs[0][0].endswith(SENTENCE_ENDS)
        return is_single or (stated > 1 and 3 * stated >= 2 * len(drafts))
    return 2 * (asked + stated) > len(pairs) and 3 * len(pairs) >= len(drafts)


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
    if line.text.endswith((*SENTENCE_ENDS, ",", ";")) or not is_sentence(rest[0].text):
        return False
    if split_riddle(line.text):
        return all("?" in other.text for other in rest) and rest[0].gap and not rest[1].gap
    return rest[0].gap or (
        is_question(rest[0].text) and not rest[0].text[0].islower() and len(line.text) < 30
    )
