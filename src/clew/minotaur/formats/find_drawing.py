"""Finding a maze drawing in a text, among titles, legends and code fences, whatever it is drawn with."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from clew.errors import MalformedError
from clew.i18n import Message
from clew.minotaur.formats.redraw import with_corner_dots, without_route

#: What a block drawing's walls may be made of, the likeliest first.
_BLOCKS = "#X@*%1"
_MOST_LINES = 2_000
_WIDEST_LINE = 1_000

_TO_ASCII = str.maketrans(
    {chr(code): "+" for code in range(0x2500, 0x2580)}  # Of the box-drawing characters, most are corners.
    | dict.fromkeys("─━┄┅┈┉╌╍═╼╾=‐‑‒–—―−‾¯", "-")
    | dict.fromkeys("│┃┆┇┊┋╎╏║╽╿¦∣", "|")
    | dict.fromkeys("█▓▒■▉▇◼⬛🟥🟦🟫🧱", "#")
    | dict.fromkeys("·•●∙░□◻⬜", ".")
    | dict.fromkeys(",\xa0\u2002\u2003\u2007\u2009\u202f\u2800\u3000\f\v", " ")
    | {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # Full-width letters and signs.
)
_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,40}m|[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_WORD = re.compile(r"[^\W\d_SMoOX][^\W\d_]{2}|[SMoO][a-np-z]{2}")
_WALL_STROKE = re.compile(r"[|+]|-[oO.*#]|[oO.*#]-|[oO.*] {1,7}[oO.*] {1,7}[oO.*]")


class Line(NamedTuple):
    """A line of the text, with each character in its plain form, and its number, counting from 1."""

    number: int
    text: str

    def error_at(self, column: int, problem: Message) -> MalformedError:
        """The error for a column of this line, which counts from 0 here and from 1 in the message."""
        return MalformedError("drawing.fault-at", line=self.number, column=column + 1, problem=problem)


class Drawing(NamedTuple):
    """The lines that make up a drawing."""

    lines: list[Line]
    block: str | None  #: What its walls are made of. None when they are ruled, with ``-`` and ``|``.


def find_drawings(text: str) -> list[Drawing]:
    """The drawings in a text, the largest first. Raises `MalformedError` if there is none."""
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).translate(_TO_ASCII)
    texts = _LINE_END.split(plain.rstrip())
    if len(texts) > _MOST_LINES:
        raise MalformedError("drawing.too-many-lines", most=_MOST_LINES)
    lines = [Line(number, line.rstrip()) for number, line in enumerate(texts, 1)]
    if not any(line.text for line in lines[::2]) or not any(line.text for line in lines[1::2]):
        lines = [line for line in lines if line.text]  # Double-spaced, as some pastes are.
    texts = with_corner_dots(without_route([line.text for line in lines]))
    lines = list(
        _expand_underscore_form([Line(old.number, new) for old, new in zip(lines, texts, strict=True)])
    )
    found = (
        [Drawing(_reindented(run), block) for run in _runs(lines, block) if _could_be_a_maze(run, block)]
        for block in (None, *filter(plain.__contains__, _BLOCKS))
    )
    drawings = max(found, key=lambda drawings: max(map(_count_wall_characters, drawings), default=0))
    if not drawings:
        raise MalformedError("drawing.not-found")
    return sorted(drawings, key=_count_wall_characters, reverse=True)


def _expand_underscore_form(lines: list[Line]) -> Iterator[Line]:
    """Redraws the form in which one line holds a row and its floors, ``|_  |_|``, with two lines a row."""
    left = end = 0
    for line, below in zip(lines, [*lines[1:], Line(0, "")], strict=False):
        text = line.text
        if end and ("|" in text[left:end] or "_" in text[left:end]):
            floors = "".join(
                {"_": "-", "|": "+"}.get(character, " ") for character in text[left + 1 : end - 1]
            )
            yield line._replace(text=text.replace("_", " "))
            text = f"{' ' * left}+{floors:{end - left - 2}}+"
        elif "_" in text and not text.strip(" _.") and "|" in below.text and not _WORD.search(below.text):
            left = max(0, min(below.text.find("|"), text.find("_") - 1))
            end = min(max(below.text.rfind("|"), text.rfind("_"), left + 2) + 1, _WIDEST_LINE)
            text = " " * left + "+".ljust(end - left - 1, "-") + "+"
        else:
            end = 0
        yield line._replace(text=text.replace("_", "-"))


def _mostly_wall(text: str, block: str | None) -> bool:
    """Whether a line is wall for most of its length, as the edge of a sheet is."""
    wall = text.count(block) if block else 2 * text.count("-")
    return wall >= 0.7 * len(text.strip()) > 0


def _runs(lines: list[Line], block: str | None) -> list[list[Line]]:
    """Groups the lines with walls into blocks. One other line ends a block only if it parts two edges."""
    runs: list[list[Line]] = []
    last = -3
    for index, line in enumerate(lines):
        if not line.text or not _has_walls(line.text, block):
            continue
        if index - last > 2 or (
            index - last == 2 and _separates_drawings(lines[last], lines[last + 1], line, block)
        ):
            runs.append([line])
        else:
            runs[-1] += lines[last + 1 : index + 1]
        last = index
    return runs


def _separates_drawings(above: Line, between: Line, below: Line, block: str | None) -> bool:
    """Whether the lines on both sides of an undrawn one belong to different things."""
    if (block or "|") in between.text or len(between.text) == len(above.text):
        return False
    edges = [_mostly_wall(line.text, block) for line in (above, below)]
    return all(edges) or (any(edges) and len(above.text) != len(below.text))


def _has_walls(text: str, block: str | None) -> bool:
    """Whether a line has walls in it, and words only as a remark well off to its right."""
    if text.count(block) < 2 if block else not _WALL_STROKE.search(text):
        return False
    remark = text.find("  ", max(map(text.rfind, block or "|+-")))
    return not _WORD.search(text if remark < 0 else text[:remark])


def _could_be_a_maze(run: list[Line], block: str | None) -> bool:
    if len(run) < 3:
        return False
    if block:
        return any(block * 3 in line.text or f"{block} {block} {block}" in line.text for line in run)
    return any("-" in line.text for line in run) and any("|" in line.text for line in run)


def _reindented(run: list[Line]) -> list[Line]:
    """Gives the first line back its indent, which a paste has often lost."""
    top, bottom = run[0], run[-1].text
    if len(top.text) == len(bottom.lstrip()):
        return [top._replace(text=top.text.rjust(len(bottom))), *run[1:]]
    return run


def _count_wall_characters(drawing: Drawing) -> int:
    return sum(line.text.count(wall) for line in drawing.lines for wall in drawing.block or "-|+")
