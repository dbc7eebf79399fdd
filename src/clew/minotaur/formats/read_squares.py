"""Reads the form that programming courses use, in which each character is one square, solid or open."""

import re

from clew.errors import MalformedError
from clew.minotaur.formats.find_drawing import Drawing
from clew.minotaur.formats.measure_grid import measure_grid
from clew.minotaur.formats.read_tiles import LONGEST_SIDE, MARKS, Mark, Tiles


def read_squares(drawing: Drawing) -> Tiles | None:
    """The tiles of a drawing in this form. None if its walls and squares take turns, as in other forms."""
    block = drawing.block
    if not block:
        return None
    remark = re.compile(rf"  (?:{re.escape(block)} =)?[^{block}]*[^\W\d]{{3}}[^{block}]*$")
    texts = [remark.sub("", line.text[: 10 * LONGEST_SIDE]).rstrip() for line in drawing.lines]
    left = min(len(text) - len(text.lstrip(" >")) for text in texts if text)
    step = 1 if any(text[left + 1 :: 2].strip() for text in texts) else 2  # Spaced out, as in "# . #".
    width = max(len(text[left::step]) for text in texts)
    rows = [text[left::step].ljust(width) for text in texts]
    own_marks = _own_marks("".join(rows))
    if not own_marks and not _is_off_grid(rows, drawing, block):
        return None
    if max(width, len(rows)) > LONGEST_SIDE:
        raise MalformedError("drawing.too-many-squares", width=width, height=len(rows), most=LONGEST_SIDE)
    letters = own_marks or MARKS
    marks = [
        Mark(letters[character], 2 * y + 1, 2 * x + 1, line, left + step * x)
        for y, (line, row) in enumerate(zip(drawing.lines, rows, strict=True))
        for x, character in enumerate(row.upper() if row.isascii() else row)
        if character in letters
    ]
    tiles = ["#" * (2 * width + 1)]
    for row in rows:
        squares = " ".join("#" if character == block else " " for character in row)
        tiles += [f"#{squares}#", f"#{' ' * len(squares)}#"]
    return Tiles([*tiles[:-1], tiles[0]], marks)


def _own_marks(squares: str) -> dict[str, str] | None:
    """The marks that only this form has: from A to B, or from Pac-Man to his food."""
    if "S" not in squares.upper():
        if squares.count("A") == squares.count("B") == 1:
            return {"A": "S", "B": "F", "M": "M"}
        if squares.count("P") == 1 and "%" in squares:
            return {"P": "S", ".": "F", "M": "M"}
    return None


def _is_off_grid(rows: list[str], drawing: Drawing, block: str) -> bool:
    """Whether the blocks stand too freely to be walls between squares, with a slip or two."""
    lines = [line._replace(text=row.rstrip()) for line, row in zip(drawing.lines, rows, strict=True)]
    grid = measure_grid(Drawing(lines, block))
    if grid.pitch != 2 or grid.left:
        return False
    if grid.end % 2 == 0:
        return True
    misfits = sum(bool(row[2:-1:2].strip(block)) and block in row[1::2] for row in rows[1:-1])
    ends_without_dot = any(
        rows[y][x] != block and block in (rows[y - 1][x], rows[y + 1][x], rows[y][x - 1], rows[y][x + 1])
        for y in range(2, len(rows) - 1, 2)
        for x in range(2, len(rows[0]) - 1, 2)
    )
    return misfits > 1 and (ends_without_dot or len(rows) % 2 == 0)
