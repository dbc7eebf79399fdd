"""Measures the spacing of a drawing's grid. The majority of its lines decide, so one slip stands out."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from math import gcd
from typing import NamedTuple

from clew.minotaur.formats.find_drawing import Drawing

_CORNER = re.compile(r"[+oO.*#](?=-|[ A-Za-z-]{1,9}[+oO.*#])")
_WIDEST_SQUARE = 10


class Grid(NamedTuple):
    """Where the dots of a drawing stand, in columns and lines of text."""

    dot: str  #: What a dot is drawn with.
    left: int
    end: int  #: The column just past the right edge.
    thick: int  #: The columns that a dot takes.
    pitch: int  #: The columns from one dot to the next.
    tall: int = 2  #: The lines from one dot to the next.


def measure_grid(drawing: Drawing) -> Grid:
    """The grid that fits a drawing best."""
    texts = [line.text for line in drawing.lines]
    return _grid_of_blocks(texts, drawing.block) if drawing.block else _grid_of_lines(texts)


def _grid_of_lines(texts: Sequence[str]) -> Grid:
    dot = corner[0] if (corner := _CORNER.search(texts[0])) else "+"
    left, end = _edges(texts, re.compile(f"[|{dot}]"))
    span = end - left - 1
    # Box-drawing characters leave out the dots where no walls meet, so the uprights have a say too.
    uprights = Counter(
        column
        for index, text in enumerate(texts)
        for column, character in enumerate(text[left + 1 : end - 1], 1)
        if character == "|" or (character == dot and index % 2 == 0)
    )
    pitches = range(_WIDEST_SQUARE, 1, -1) if uprights else (4, 3, 2, span)
    fitting = (
        pitch
        for pitch in pitches
        if pitch > 1
        and span % pitch == 0
        and sum(uprights[column] for column in range(0, span, pitch)) >= 0.75 * uprights.total()
    )
    pitch = next(fitting, max(2, min(uprights, default=2)))
    dotted = [index for index, text in enumerate(texts) if dot in text[left:end:pitch]]
    return Grid(dot, left, end, 1, pitch, max(2, gcd(*dotted)) if len(dotted) > 2 else 2)


def _grid_of_blocks(texts: Sequence[str], block: str) -> Grid:
    wall = re.compile(f"[{block}]+")
    left, end = _edges(texts, wall)
    runs = [(run.start(), run.end()) for text in texts for run in wall.finditer(text[left:end])]
    if all(stop - start == 1 for start, stop in runs):  # Spaced out, as in "# # #".
        return Grid(block, left, end, 1, 2 * max(1, gcd(*(start for start, _ in runs))))
    thick = 2 if _nearly_all(start % 2 == stop % 2 == 0 for start, stop in runs) else 1
    inner = [(start, stop) for start, stop in runs if start and stop < end - left]
    wider = (
        pitch
        for pitch in (thick + 3, thick + 2)
        if (end - left) % pitch == thick
        and _nearly_all(start % pitch == 0 and stop % pitch == thick for start, stop in inner)
    )
    return Grid(block, left, end, thick, next(wider, 2 * thick))


def _edges(texts: Sequence[str], wall: re.Pattern[str]) -> tuple[int, int]:
    """The columns at which most lines' walls begin and end."""
    firsts, lasts = Counter[int](), Counter[int]()
    for text in texts:
        if (first := wall.search(text)) and (last := wall.search(text[::-1])):
            firsts[first.start()] += 1
            lasts[len(text) - last.start()] += 1
    return max(firsts, key=firsts.__getitem__, default=0), max(lasts, key=lasts.__getitem__, default=0)


def _nearly_all(tests: Iterable[bool]) -> bool:
    passed = Counter(tests)
    return passed[True] > 9 * passed[False]
