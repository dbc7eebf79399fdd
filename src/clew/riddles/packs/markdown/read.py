"""Quizzes in Markdown, whose right choices are ticked or whose answers are folded into ``<details>``."""

import re
from collections.abc import Iterator

from msgspec import Struct

from clew.i18n import message
from clew.riddles.packs import limits
from clew.riddles.packs.choices import LABELLED_CHOICE, named_choices, set_choices, split_labels
from clew.riddles.packs.drafts import Draft, DraftPack
from clew.riddles.packs.headings import ANSWERS, CLUES, QUESTIONS, Role, role_of
from clew.riddles.packs.markdown.lines import MarkdownLine, markdown_lines
from clew.riddles.packs.markdown.question_start import question_start
from clew.riddles.packs.markup import escape_markup
from clew.riddles.packs.sentences import is_question, is_sentence
from clew.riddles.packs.text.labelled import read_labelled
from clew.riddles.packs.text.labels import labelled_parts, split_label
from clew.riddles.packs.text.lettered import with_choices

_BOX = re.compile(r"(?:[A-Za-z][.)] )?(?:\[([ _xX*✓✔]?)\]|\(([ xX])\))(?: |$)(.*)")
_TICKED = re.compile(r"^[ \t>]*+(?:[-*+] ++|\w{1,2}[.)] ++)?[\[(][xX*✓✔][\])]\s", re.MULTILINE)
_DETAILS = re.compile(r"<details\b[^<>]*+>((?:[^<]++|<(?!/?details\b))*+)(?:</details>)?", re.IGNORECASE)
_SUMMARY = re.compile(r"\s*+<summary\b[^<>]*+>(.*?)</summary>", re.IGNORECASE | re.DOTALL)
_WHOLE_FENCE = re.compile(r"\A\s*+```(?:markdown|md)?(?=\n)(.*\n)```\s*+\Z", re.DOTALL)
_SHOW = re.compile(r"\b(?:show|reveal|click|tap|see|answer|solution|spoiler)\b", re.IGNORECASE)
_DECORATION = re.compile(r"^[\s\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]+(?=\w)")


class _Fold(Struct):
    """A ``<details>`` element."""

    summary: list[MarkdownLine]
    body: list[MarkdownLine]


class _Entry(Struct):
    """One question's parts. `above` is all since the last question, and ends with this one's text."""

    above: list[MarkdownLine]
    choices: list[str] = []
    ticked: list[int] = []
    answer: list[MarkdownLine] = []
    clues: list[str] = []


def read_markdown(text: str) -> DraftPack | None:
    """The questions in a text, or None if it is not such a quiz."""
    if not _TICKED.search(text) and not _DETAILS.search(text):
        return None
    limits.check_text_lines(text)
    *entries, end = _entries(_WHOLE_FENCE.sub(r"\1", text))
    headed = 2 * sum(any(line.heading for line in entry.above) for entry in entries[1:]) >= len(entries) - 1
    found = DraftPack()
    after_fold = False
    for entry in entries:
        choices = entry.choices or _take_listed_choices(entry)
        start = question_start(entry.above, headed, after_fold)
        after_fold = not entry.ticked
        _read_other_lines(entry.above[:start], found)
        found.add(_draft(entry, entry.above[start:], choices))
    _read_other_lines(end.above, found)
    return found if any(draft.answers and _could_ask(draft.question) for draft in found.drafts) else None


def _could_ask(text: str) -> bool:
    return is_sentence(text) or "?" in text or "=" in text or text.endswith(":")


def _parts(text: str) -> Iterator[MarkdownLine | _Fold]:
    line, done = 1, 0
    for count, details in enumerate(_DETAILS.finditer(text)):
        limits.check_rows(count // 3)  # A question may have an answer, a hint and an explanation.
        yield from markdown_lines(text[done : details.start()], line)
        line += text.count("\n", done, details.start())
        summary = _SUMMARY.match(details[1])
        title, body = (summary[1], details[1][summary.end() :]) if summary else ("", details[1])
        fold = _Fold(list(markdown_lines(title, line)), list(markdown_lines(body, line)))
        if any(_BOX.fullmatch(inner.text) for inner in fold.body):
            yield from [*fold.summary, *fold.body]
        else:
            yield fold
        line, done = line + details[0].count("\n"), details.end()
    yield from markdown_lines(text[done:], line)


def _entries(text: str) -> list[_Entry]:
    """Groups a file's parts by question. The last entry is only what follows the last question."""
    entries = [_Entry([])]
    box: MarkdownLine | None = None  # The last choice, until something else comes.
    for part in _parts(text):
        limits.check_rows(len(entries))
        if isinstance(part, _Fold):
            _add_fold(entries, part)
            box = None
        elif not part.code and (choice := _BOX.fullmatch(part.text)):
            if not box:
                entries.append(_Entry([]))
            if (choice[1] or choice[2] or "").strip(" _"):
                entries[-2].ticked.append(len(entries[-2].choices))
            entries[-2].choices.append(choice[3])
            box = part
        elif box and _is_inside(part, box) and split_label(part.text)[0] not in (*ANSWERS, *CLUES):
            if part.items == box.items and (part.code or not part.gap):  # Anything else is feedback.
                entries[-2].choices[-1] = f"{entries[-2].choices[-1]} {part.text}"[: limits.LONGEST_RAW]
        else:
            role, words = split_label(_DECORATION.sub("", part.text))
            if role in CLUES and words:
                _open_entry(entries).clues.append(words)
            elif box and role in ANSWERS:
                entries[-2].answer = [part]
            else:
                entries[-1].above.append(part)
            box = None
    return entries


def _is_inside(line: MarkdownLine, choice: MarkdownLine) -> bool:
    """Whether a line is in the list item that a choice began."""
    return choice.at in line.items


def _open_entry(entries: list[_Entry]) -> _Entry:
    """The entry that a clue or an answer belongs to: the one being read or, if that is empty, the last."""
    return entries[-1] if entries[-1].above or len(entries) == 1 else entries[-2]


def _add_fold(entries: list[_Entry], fold: _Fold) -> None:
    summary = " ".join(line.text for line in fold.summary)
    roles = {role_of(word) for word in re.findall(r"\w{3,}", summary)}
    says_show = _SHOW.search(summary) and not is_question(summary)
    is_button = len(summary) < 40 and (says_show or not roles.isdisjoint((*ANSWERS, *CLUES)))
    if _could_ask(summary) and not is_button and (is_question(summary) or not _has_question(entries[-1])):
        fold.summary[0].number = fold.summary[0].number or 0  # The question starts here.
        entries[-1].above += fold.summary
    elif not roles.isdisjoint(CLUES):
        _open_entry(entries).clues.append(" ".join(line.text for line in fold.body))
        return
    elif role_of(summary) is Role.OTHER:
        return
    entry = _open_entry(entries)
    entry.answer = entry.answer or fold.body
    if entry is entries[-1]:
        entries.append(_Entry([]))


def _has_question(entry: _Entry) -> bool:
    return any(not line.heading and _could_ask(line.text) for line in entry.above[-1:])


def _take_listed_choices(entry: _Entry) -> list[str]:
    """Takes from under a question a list that has letters, or one of whose items is the answer."""
    lines = entry.above
    first = next((at for at in range(len(lines) - 1, 0, -1) if _is_first_choice(lines, at)), 0)
    listed = [line for line in lines[first:] if _is_listed(line)] if first else []
    choices = [line.text if line.number is None else f"{line.number}. {line.text}" for line in listed]
    if len(choices) > 1 and (split_labels(choices)[0].isalpha() or named_choices(_answer(entry)[0], choices)):
        del lines[first:]
        return choices
    return []


def _is_listed(line: MarkdownLine) -> bool:
    return (
        line.bullet
        or (line.number is not None and not line.heading)
        or bool(LABELLED_CHOICE.match(line.text))
    )


def _is_first_choice(lines: list[MarkdownLine], at: int) -> bool:
    line, before = lines[at], lines[at - 1]
    label = LABELLED_CHOICE.match(line.text)
    return line.number == 1 or (label[1] in "AaАа1" if label else line.bullet and not before.bullet)


def _answer(entry: _Entry) -> tuple[str, bool]:
    """The first paragraph of a folded answer, without its label, and whether that seems to be all of it."""
    texts = [_DECORATION.sub("", line.text) for line in entry.answer]
    labelled = (
        at for at, text in enumerate(texts) if text[1:2].isalpha() and split_label(text)[0] in ANSWERS
    )
    start = next(labelled, 0)
    paragraph: list[str] = []
    for line, text in zip(entry.answer[start:], texts[start:], strict=True):
        role, words = split_label(text)
        if paragraph and (line.gap or role):
            first = entry.answer[start]
            return " ".join(paragraph), not (paragraph[-1].endswith(":") or first.bullet or first.number)
        if text := words if role in ANSWERS and not LABELLED_CHOICE.match(text) else text:
            paragraph.append(text)
    return " ".join(paragraph), True


def _draft(entry: _Entry, question: list[MarkdownLine], choices: list[str]) -> Draft:
    texts = [_without_label(line.text, QUESTIONS) for line in question]
    at = next((line.at for line in [*question, *entry.answer]), 1)
    draft = Draft(at, escape_markup(" ".join(texts)), clues=[escape_markup(clue) for clue in entry.clues])
    choices = [escape_markup(choice) for choice in choices]
    answer, is_whole = _answer(entry)
    if entry.ticked:
        draft.choices = split_labels(choices)[1]
        draft.answers = [draft.choices[place] for place in entry.ticked]
    elif answer:
        draft.answers = [escape_markup(answer if choices else answer.removeprefix("A: "))]
        set_choices(draft, choices)
        if not is_whole and not draft.choices:
            draft.doubt = message("pack.doubt.answer-goes-on")
    if any(line.picture for line in question):
        draft.doubt = message("pack.doubt.picture")
    return draft


def _without_label(text: str, roles: tuple[Role, ...]) -> str:
    role, words = split_label(text)
    return words if role in roles else text


def _read_other_lines(lines: list[MarkdownLine], found: DraftPack) -> None:
    """Reads any labelled riddles between the questions, and notes the rest."""
    lines = [line for line in lines if line.text.strip() and not line.code]
    if any(role in ANSWERS for _, role, _ in labelled_parts(lines)):
        for draft in read_labelled(with_choices([*lines])).drafts:
            if draft.question and (draft.answers or is_question(draft.question)):
                found.add(draft)
        return
    for line in lines:
        if is_question(line.text) and not (line.heading and not found.drafts):
            found.add(Draft(line.at, escape_markup(line.text)))
        elif line.number is None and line.gap and not (line.heading and found.drafts):
            found.note_title(line.at, line.text)
