"""Moodle's GIFT format: ``::title:: question {=right ~wrong #feedback}``."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal

from clew.i18n import message
from clew.riddles.packs import limits
from clew.riddles.packs.drafts import Draft, DraftPack
from clew.riddles.packs.markdown.lines import markdown_text
from clew.riddles.packs.markup import BLANK, escape_markup, has_picture, html_text, strip_markup
from clew.riddles.packs.sentences import is_question

#: While a file is parsed, each escaped sign is one of Unicode's noncharacters.
_STAND_INS = {sign: chr(0xFDD0 + at) for at, sign in enumerate("\\:#={}~n")}
_ESCAPE = re.compile(r"\\([\\:#={}~n])")
_UNESCAPE = str.maketrans({stand_in: sign.replace("n", "\n") for sign, stand_in in _STAND_INS.items()})

_COMMENT = re.compile(r"^[^\S\n]*+(?://|\$CATEGORY:).*", re.MULTILINE)
_BRACES = re.compile(r"\{([^{}]*+)\}")
_TRUE_OR_FALSE = re.compile(r"\s*(T|TRUE|F|FALSE)\s*(?:#.*)?", re.DOTALL | re.IGNORECASE)
_ANSWERS = re.compile(
    r"\{\s*+(?:[=~][^{}]|#[\s=]*+[-\d])[^{}]*+\}|(?<![\w^])\{\s*+(?:T|TRUE|F|FALSE)\s*+[#}]"
)
#: A question ends at a blank line outside its braces, or where the next one's title begins.
_QUESTION = re.compile(r"(?=\S)(?:[^{\n]++|\{[^{}]*+\}|\{|\n(?![^\S\n]*+(?:\n|::)))++")
_TITLE = re.compile(r"::(.*?)::", re.DOTALL)
_FORMAT = re.compile(r"\s*\[(html|markdown|plain|moodle)\]")
_WEIGHT = re.compile(r"\s*%(-?\d+(?:\.\d+)?)%")
_NUMBER = r"[-+]?\d{0,20}\.?\d{1,20}(?:[eE][-+]?\d\d?)?"
_NUMERIC = re.compile(rf"({_NUMBER})(?:\s*(:|\.\.)\s*({_NUMBER}))?")
_READERS: dict[str, Callable[[str], str]] = {
    "html": html_text,
    "markdown": markdown_text,
    "moodle": strip_markup,
    "plain": str,
}


def read_gift(text: str, name: str) -> DraftPack | None:
    """The questions in a text, or None if it is not in this format. `name` is the file's."""
    if not _ANSWERS.search(text):
        return None
    limits.check_text_lines(text)
    text = _ESCAPE.sub(lambda escape: _STAND_INS[escape[1]], _COMMENT.sub("\0", text))
    lines = [line for line in _BRACES.sub("{}", text).split("\n") if line.strip("\0 \t")]
    is_declared = name.lower().endswith(".gift") or any(_TITLE.match(line) for line in lines)
    if not is_declared and 3 * len(_ANSWERS.findall(text)) <= len(lines):
        return None
    found = DraftPack()
    for line, question in _questions(text):
        if "{" in question or is_question(question):
            found.add(_draft(line, question))
        else:
            found.note_title(line, question.translate(_UNESCAPE))
    return found


def _questions(text: str) -> Iterator[tuple[int, str]]:
    """Each question and its line. A comment has been replaced by a null."""
    line, counted = 1, 0
    for paragraph in _QUESTION.finditer(text):
        start = paragraph.start()
        # Questions that each end their line need no blank line between them.
        for part in (
            re.split(r"(?<=\})(?=[^\S\n]*+\n)", paragraph[0]) if _is_run(paragraph[0]) else [paragraph[0]]
        ):
            first = start + len(part) - len(part.lstrip("\0 \t\n"))
            line, counted, start = line + text.count("\n", counted, first), first, start + len(part)
            if question := part.replace("\0", "").strip():
                yield line, question


def _is_run(paragraph: str) -> bool:
    """Whether a paragraph is several questions, each of which ends in its answers."""
    ends_in_answers = paragraph.rstrip("\0 \t\n").endswith("}")
    return ends_in_answers and len(_ANSWERS.findall(paragraph)) == paragraph.count("}")


def _draft(line: int, question: str) -> Draft:
    draft = Draft(line)
    title = _TITLE.match(question)
    question = question[title.end() :] if title else question
    braces = list(_BRACES.finditer(question))
    gaps = [gap for gap in braces if _ANSWERS.match(gap[0])] or braces
    if len(gaps) != 1:
        draft.fault = message("pack.skip.several-gaps") if gaps else message("pack.skip.no-answer")
        return draft
    before, after = question[: gaps[0].start()], question[gaps[0].end() :]
    style = declared[1] if (declared := _FORMAT.match(before)) else "moodle"
    asked, rest = _plain(before, style), _plain(after, style)
    if not asked and not rest and title:
        draft.question = _plain(title[1], style)
    elif any(map(str.isalnum, rest)) or (rest and not asked.endswith(("?", ".", "!"))):
        draft.question = _plain(before + "\ufddf" + after, style).replace("\ufddf", BLANK)
    else:
        draft.question = asked
    if has_picture(before + after):
        draft.doubt = message("pack.doubt.picture")
    _read_answers(draft, gaps[0][1].partition("####")[0].strip(), style)
    return draft


def _read_answers(draft: Draft, answers: str, style: str) -> None:
    if not answers:
        draft.fault = message("pack.skip.no-right-answer")
    elif verdict := _TRUE_OR_FALSE.fullmatch(answers):
        draft.choices = ["True", "False"]
        draft.answers = ["True" if verdict[1][0] in "Tt" else "False"]
    elif answers.startswith("#"):
        for number in _best(_weighted(answers[1:])):
            _read_number(draft, number)
    elif "~" not in answers and answers.count("->") > 1:
        draft.fault = message("pack.skip.matching")
    else:
        weighted = _weighted(answers)
        draft.answers = [_plain(text, style) for text in _best(weighted)]
        if "~" in answers:
            draft.choices = [_plain(text, style) for _, text in weighted]
        elif any(re.search(r"^\*\w|[^\W\d]\*", text) for text in draft.answers):
            draft.doubt = message("pack.doubt.wildcard")


def _weighted(answers: str) -> list[tuple[float, str]]:
    """Each answer's share of the marks, in percent, and its text without feedback."""
    parts = re.split(r"(?m)^(?=[^\S\n]*+[=~])", answers)
    # With a choice to a line, any other "=" was meant as text, though it should have been escaped.
    one_a_line = (
        answers.count("~") == sum(part.lstrip().startswith("~") for part in parts) > 0 and "\n" in answers
    )
    if not (one_a_line and any(part.lstrip().startswith(("=", "~%")) for part in parts)):
        parts = re.split(r"(?=[=~])", answers)
    parts = [part.strip() for part in parts[: limits.MOST_COLUMNS] if part.strip()]
    has_right = any(part[0] == "=" for part in parts)
    weighted = []
    for part in parts:
        text = (part[1:] if part[0] in "=~" else part).partition("#")[0]
        if weight := _WEIGHT.match(text):
            weighted.append((float(weight[1]), text[weight.end() :].strip()))
        else:
            weighted.append(
                (100 if part[0] == "=" or (part[0] != "~" and not has_right) else 0, text.strip())
            )
    return weighted


def _best(weighted: list[tuple[float, str]]) -> list[str]:
    """The answers that get full marks or, where several share the marks, all that get some."""
    return [text for weight, text in weighted if weight >= 100] or [t for weight, t in weighted if weight > 0]


def _read_number(draft: Draft, text: str) -> None:
    """Adds a number, with its margin as in ``1822:2``, or a range as in ``1..5``."""
    numeric = _NUMERIC.fullmatch(text.replace(",", "."))
    if not numeric:
        return
    first, second = Decimal(numeric[1]), Decimal(numeric[3] or 0)
    is_range = numeric[2] == ".."
    low, high = (first, second) if is_range else (first - second, first + second)
    if low == high:
        draft.answers.append(numeric[1])
    elif low == int(low) and high == int(high) and first == int(first) and high - low <= limits.MOST_ALSO:
        draft.answers += [numeric[1], *(str(n) for n in range(int(low), int(high) + 1) if n != first)]
    elif is_range:
        draft.fault = message("pack.skip.range")
    else:
        draft.answers.append(numeric[1])
        draft.doubt = message("pack.doubt.margin")


def _plain(text: str, style: str) -> str:
    """A text as Moodle shows it. It may name its own format, which otherwise is `style`."""
    if declared := _FORMAT.match(text):
        style, text = declared[1], text[declared.end() :]
    return escape_markup(_READERS[style](text[: 4 * limits.LONGEST_RAW].translate(_UNESCAPE)).strip())
