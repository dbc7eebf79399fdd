"""Converts a drawing of any scale and style to one character for each dot, wall and square."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clew.errors import MalformedError
from clew.i18n import Message, excerpt, message
from clew.minotaur.formats.find_drawing import Drawing, Line
from clew.minotaur.formats.measure_grid import measure_grid

#: The most squares that a side of a drawing may have. It is well past M1, so that a check can say so.
LONGEST_SIDE = 100

MARKS = {"S": "S", "M": "M"} | dict.fromkeys("FGET", "F")
_WORDS = dict.fromkeys(("START", "ST"), "S") | dict.fromkeys(("FINISH", "FIN", "GOAL", "END", "EXIT"), "F")
_LETTERS = re.compile("[A-Za-z]+")
#: What may lie in a doorway: blanks, and the trail of a solution.
_FLOOR = " .*+o~^v<>←↑→↓0123456789"
_NO_TOP = message("drawing.no-top")
_NO_BOTTOM = message("drawing.no-bottom")
_OUT_OF_LINE = message("drawing.out-of-line")


class Mark(NamedTuple):
    """An S, F or M, with the tile that it belongs to and the place in the text where it stands."""

    letter: str
    y: int
    x: int
    line: Line
    column: int


class Tiles(NamedTuple):
    """A drawing with one character for each dot, side and square, from the top left. A blank is open."""

    rows: list[str]
    marks: list[Mark]


def read_tiles(drawing: Drawing) -> Tiles:
    """The tiles of a drawing. Raises `MalformedError` where it does not fit a grid, or is too large."""
    return _TileReader(drawing).read()


class _TileText(NamedTuple):
    """The characters of a line that lie on one tile."""

    text: str
    line: Line
    column: int

    def refuse(self, characters: str, cause: Message) -> None:
        """Raises an error at the first of these characters, if there is one."""
        for offset, character in enumerate(self.text):
            if character in characters:
                raise self.line.error_at(self.column + offset, cause)

    def expect(self, characters: str) -> None:
        """Raises an error at the first character that is none of these."""
        if stray := self.text.lstrip(characters)[:1]:
            self.refuse(stray, message("drawing.stray-character", character=excerpt(stray)))


class _TileReader:
    def __init__(self, drawing: Drawing) -> None:
        self.block, self.lines = drawing.block, drawing.lines
        self.grid = grid = measure_grid(drawing)
        self.width = (grid.end - grid.left - grid.thick) // grid.pitch
        self.height = (len(self.lines) - 1) // grid.tall
        self.marks: list[Mark] = []

    def read(self) -> Tiles:
        grid, width, height, top, bottom = self.grid, self.width, self.height, self.lines[0], self.lines[-1]
        if max(width, height) > LONGEST_SIDE:
            raise MalformedError("drawing.too-many-squares", width=width, height=height, most=LONGEST_SIDE)
        if width < 1 or grid.left + width * grid.pitch + grid.thick != grid.end:
            cause = message("drawing.ends-mid-square")
            raise top.error_at(max(0, grid.end - 1), cause)
        if grid.dot not in top.text:
            raise top.error_at(grid.left, _NO_TOP)
        if grid.dot not in bottom.text:
            raise bottom.error_at(grid.left, _NO_BOTTOM)
        rows: list[str] = []
        for index, line in enumerate(self.lines):
            row, within = divmod(index, grid.tall)
            tiles = "".join(self._tiles(line, 2 * row + bool(within)))
            if within <= 1:
                rows.append(tiles)
            elif tiles != rows[-1]:
                raise line.error_at(grid.left, message("drawing.walls-differ"))
        top_gaps, bottom_gaps = rows[0][1::2].count(" "), rows[-1][1::2].count(" ")
        if top_gaps > max(bottom_gaps, 1, width / 2):
            raise top.error_at(grid.left, _NO_TOP)
        if bottom_gaps > max(top_gaps, 1, width / 2) or len(self.lines) != height * grid.tall + 1:
            raise bottom.error_at(grid.left, _NO_BOTTOM)
        return Tiles(rows, self.marks)

    def _tiles(self, line: Line, y: int) -> Iterator[str]:
        dot, left, end, thick, pitch, _ = self.grid
        text, upright = line.text.ljust(end), self.block or "|+"
        _TileText(text[:left][-1:], line, left - 1).refuse(upright, message("drawing.before-left-edge"))
        for x in range(2 * self.width + 1):
            column = left + x // 2 * pitch + x % 2 * thick
            piece = _TileText(text[column : column + (pitch - thick if x % 2 else thick)], line, column)
            piece = self._take_marks(piece, y, x)
            if y % 2 == 0 and x in (0, 2 * self.width):
                piece.refuse(" ", message("drawing.short-of-edge"))
            yield (
                "#"
                if (self._is_block_wall(piece, y, x) if self.block else self._is_line_wall(piece, y, x))
                else " "
            )
        _TileText(text[end : end + pitch], line, end).refuse(upright, message("drawing.past-right-edge"))
        if self.block and line.text.endswith(dot) and (len(line.text) - left - thick) % pitch:
            raise line.error_at(len(line.text) - 1, _OUT_OF_LINE)

    def _take_marks(self, piece: _TileText, y: int, x: int) -> _TileText:
        """Records the marks on a tile. One in the outer wall goes to the square inside, and leaves wall."""
        for found in _LETTERS.finditer(piece.text):
            word, column = found[0], piece.column + found.start()
            letters = _WORDS.get(word.upper()) or [MARKS.get(letter, "") for letter in word.upper()]
            if all(letters):
                inside = min(max(y, 1), 2 * self.height - 1), min(max(x, 1), 2 * self.width - 1)
                if not (inside[0] % 2 and inside[1] % 2):
                    raise piece.line.error_at(
                        column, message("drawing.mark-between-squares", mark=excerpt(word))
                    )
                self.marks += [Mark(letter, *inside, piece.line, column) for letter in letters]
                if (y, x) != inside:
                    return piece._replace(text=(self.block or "-|"[y % 2]) * len(piece.text))
        return piece

    def _is_block_wall(self, piece: _TileText, y: int, x: int) -> bool:
        if self.grid.dot not in piece.text:
            if not (y % 2 and x % 2):
                piece.expect(_FLOOR + "-")
            return False
        if piece.text != piece.text[::-1]:
            piece.refuse(self.grid.dot, _OUT_OF_LINE)
        return True

    def _is_line_wall(self, piece: _TileText, y: int, x: int) -> bool:
        text, dot = piece.text, self.grid.dot
        if y % 2 and x % 2:
            piece.refuse("|", _OUT_OF_LINE)
            return not text.strip("#")
        if y % 2:
            if text in "|#":
                return True
            piece.refuse("-" if x else dot, message("drawing.missing-row"))
        elif x % 2:
            if text.strip() and not text.strip(" -#"):
                if text != text[::-1]:
                    piece.refuse(" ", message("drawing.half-wall"))
                return True
            piece.refuse("|" + dot, _OUT_OF_LINE)
            piece.expect(_FLOOR + "-")
            piece.refuse("-", message("drawing.half-wall"))
        piece.expect(_FLOOR if y % 2 or x % 2 else " -|+oO.*#")
        return False
