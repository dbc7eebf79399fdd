"""Anki's two exports, "Notes in Plain Text" and "Cards in Plain Text"."""

import re
from collections.abc import Callable, Iterator

from clew.i18n import message
from clew.riddles.packs import limits
from clew.riddles.packs.markup import BLANK, escape_markup, has_picture, html_text, strip_markup
from clew.riddles.packs.result import Columns
from clew.riddles.packs.sentences import is_sentence
from clew.riddles.packs.tables.rows import Row, RowCollector, Table, is_heading_row
from clew.riddles.packs.text.delimited import DelimitedText, split_rows

_HEADER = re.compile(r'"?#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)', re.IGNORECASE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_FIELD_READERS: dict[str, Callable[[str], str]] = {"true": html_text, "false": str}  # By "#html:".
_ANSWER_RULE = re.compile(r"<hr id=\W{0,2}answer\W{0,2}>")
_TYPING_BOX = re.compile(r"\[\[type:[^\[\]]*\]\]")
#: A deletion in a note, with none inside it, and the same on the back of a card.
_CLOZE = re.compile(r"\{\{c(\d{1,3})::((?:(?!\{\{c\d|\}\}).)*+)\}\}", re.DOTALL)
_SHOWN_CLOZE = re.compile(r"<span class=\"?cloze[\" >][^<>]*?>?([^<>]*(?:<(?!/span)[^<>]*>[^<>]*)*)</span>")
_GAP = re.compile(r"\[[^\[\]]+\]")
_MOST_NESTED = 3
_MOST_CLOZES = 20  # Cards from one note.


def read_anki(text: str) -> Table | None:
    """The export as a table of fronts and backs, or None if the text is not one."""
    lines = text.split("\n")
    headers = {}
    for at, line in enumerate(lines[:20]):
        if header := _HEADER.fullmatch(line[: limits.LONGEST_RAW]):
            headers[header[1].lower()], lines[at] = header[2], ""
    top = text[: 2**16]
    if not headers and not _ANSWER_RULE.search(top) and not _CLOZE.search(top):
        return None
    separator = _separator(headers.get("separator", ""), lines, top)
    read_field = _FIELD_READERS.get(_word(headers.get("html", "")), strip_markup)
    not_fields = {_word(value) for key, value in headers.items() if key.endswith(" column")}

    def fields(cells: list[str]) -> list[str]:
        return [cell for at, cell in enumerate(cells, 1) if str(at) not in not_fields]

    rows = []
    for row in RowCollector().collect(split_rows(lines, separator)):
        cells = fields([text[: 4 * limits.LONGEST_RAW] for text in row.first_texts()])
        is_comment = len(row.cells) == 1 and lines[row.line - 1].startswith("#")
        for sides in _sides(cells, read_field) if any(cells) and not is_comment else ():
            doubt = message("pack.doubt.picture") if has_picture(cells[0]) else None
            rows.append(Row(row.line, [escape_markup(side.strip()) for side in sides], doubt=doubt))
            limits.check_rows(len(rows))
    headings = fields(headers["columns"].split(separator)) if "columns" in headers else []
    if rows and is_heading_row(rows[0]):
        headings = rows.pop(0).first_texts()
    return Table(rows, tuple(headings), usual_columns=Columns(0, 1))


def _word(value: str) -> str:
    """A header's value, without what a spreadsheet pads it with."""
    return value.strip('\t ,;"').lower()


def _separator(declared: str, lines: list[str], top: str) -> str:
    separator = _SEPARATORS.get(_word(declared), declared[:1] or "\t")
    if (_CLOZE.search(top) and declared) or any(separator in line for line in lines[:200]):
        return separator
    return (DelimitedText(lines).likely_separator() or "\t").replace("::", "\t")


def _sides(fields: list[str], read_field: Callable[[str], str]) -> Iterator[list[str]]:
    """The front, the back and any further fields of each card that a row stands for."""
    front, back, *others = [*fields, ""] if len(fields) == 1 else fields
    if numbers := sorted({int(number) for number in re.findall(r"\{\{c(\d{1,3})::", front)}):
        for number in numbers[:_MOST_CLOZES]:
            yield [read_field(side) for side in _cloze_card(front, number)]
        return
    asked = read_field(_TYPING_BOX.sub("", front))
    answer = read_field(_TYPING_BOX.sub("", _ANSWER_RULE.split(back)[-1]))
    if deleted := [read_field(text) for text in _SHOWN_CLOZE.findall(back)] or _filled_gap(asked, answer):
        asked, answer = asked.replace("[...]", BLANK), ", ".join(deleted)
    elif answer.startswith((f"{asked}\n", f"{asked} " if is_sentence(asked) else f"{asked}  ")):
        answer = answer.removeprefix(asked)  # Without HTML, nothing marks where the repeated front ends.
    yield [asked, answer, *map(read_field, others)]


def _cloze_card(text: str, number: int) -> tuple[str, str]:
    """A note's text with the deletions of one number left out, and what they were."""
    deleted: list[str] = []

    def show(cloze: re.Match[str]) -> str:
        words, _, hint = cloze[2].partition("::")
        if int(cloze[1]) != number:
            return words
        deleted.append(words)
        return f"{BLANK} ({hint})" if hint else BLANK

    for _ in range(_MOST_NESTED):
        text = _CLOZE.sub(show, text)
    return text, ", ".join(dict.fromkeys(deleted))


def _filled_gap(front: str, back: str) -> list[str]:
    """What fills each ``[...]`` of a front, if the back is the same text filled in."""
    first, *parts = _GAP.split(front)
    if not parts or not back.startswith(first) or not (first.strip() or "[...]" in front):
        return []
    filled, rest = [], back[len(first) :]
    for part in parts:
        words, found, rest = rest.partition(part or "  ")  # Two spaces come before the note's extra field.
        if part and not found:
            return []
        filled.append(words)
    return filled
