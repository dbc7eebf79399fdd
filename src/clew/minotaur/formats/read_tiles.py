"""Tracing a drawing of any scale and style onto tiles, with the line and column of any fault."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clew.errors import MalformedError
from clew.minotaur.formats.find_drawing import Line, Sketch
from clew.minotaur.formats.measure_grid import measure

#: The most squares that a side of a drawing may have. It is well past M1, so that a check can say so.
LONGEST_SIDE = 100

_MARKS = {"S": "S", "M": "M"} | dict.fromkeys("FGET", "F")
_WORDS = dict.fromkeys(("START", "ST"), "S") | dict.fromkeys(("FINISH", "FIN", "GOAL", "END", "EXIT"), "F")
_LETTERS = re.compile("[A-Za-z]+")
#: What may lie in a doorway: blanks, and the trail of a solution.
_FLOOR = " .*+o~^v<>←↑→↓0123456789"
_NO_TOP = "The drawing begins here, without its top edge."
_NO_BOTTOM = "The drawing ends here, without its bottom edge."
_OUT_OF_LINE = "This is out of line with the other walls."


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


def trace(sketch: Sketch) -> Tiles:
    """The tiles of a drawing. Raises `MalformedError` where it does not fit a grid, or is too large."""
    return _Tracer(sketch).trace()


class _Piece(NamedTuple):
    """The characters of a line that lie on one tile."""

    text: str
    line: Line
    column: int

    def refuse(self, characters: str, cause: str) -> None:
        """Raises an error at the first of these characters, if there is one."""
        for offset, character in enumerate(self.text):
            if character in characters:
                raise self.line.fault(self.column + offset, cause)

    def expect(self, characters: str) -> None:
        """Raises an error at the first character that is none of these."""
        if stray := self.text.lstrip(characters)[:1]:
            self.refuse(stray, f"There should be a wall or a gap here, not {stray!r}.")


class _Tracer:
    def __init__(self, sketch: Sketch) -> None:
        self.block, self.lines = sketch.block, sketch.lines
        self.frame = frame = measure(sketch)
        self.width = (frame.end - frame.left - frame.thick) // frame.pitch
        self.height = (len(self.lines) - 1) // frame.tall
        self.marks: list[Mark] = []

    def trace(self) -> Tiles:
        frame, width, height, top, bottom = self.frame, self.width, self.height, self.lines[0], self.lines[-1]
        if max(width, height) > LONGEST_SIDE:
            raise MalformedError(
                f"The drawing is {width} × {height} squares, and a side can be at most {LONGEST_SIDE}."
            )
        if width < 1 or frame.left + width * frame.pitch + frame.thick != frame.end:
            cause = "The drawing ends in the middle of a square. Walls and squares should take turns."
            raise top.fault(max(0, frame.end - 1), cause)
        if frame.dot not in top.text:
            raise top.fault(frame.left, _NO_TOP)
        if frame.dot not in bottom.text:
            raise bottom.fault(frame.left, _NO_BOTTOM)
        rows: list[str] = []
        for index, line in enumerate(self.lines):
            row, within = divmod(index, frame.tall)
            tiles = "".join(self._tiles(line, 2 * row + bool(within)))
            if within <= 1:
                rows.append(tiles)
            elif tiles != rows[-1]:
                raise line.fault(frame.left, "This line's walls differ from those just above it.")
        top_gaps, bottom_gaps = rows[0][1::2].count(" "), rows[-1][1::2].count(" ")
        if top_gaps > max(bottom_gaps, 1, width / 2):
            raise top.fault(frame.left, _NO_TOP)
        if bottom_gaps > max(top_gaps, 1, width / 2) or len(self.lines) != height * frame.tall + 1:
            raise bottom.fault(frame.left, _NO_BOTTOM)
        return Tiles(rows, self.marks)

    def _tiles(self, line: Line, y: int) -> Iterator[str]:
        dot, left, end, thick, pitch, _ = self.frame
        text, upright = line.text.ljust(end), self.block or "|+"
        _Piece(text[:left][-1:], line, left - 1).refuse(upright, "This line begins before the left edge.")
        for x in range(2 * self.width + 1):
            column = left + x // 2 * pitch + x % 2 * thick
            piece = _Piece(text[column : column + (pitch - thick if x % 2 else thick)], line, column)
            piece = self._note_marks(piece, y, x)
            if y % 2 == 0 and x in (0, 2 * self.width):
                piece.refuse(" ", "This line should reach the edge here.")
            yield "#" if (self._is_block(piece, y, x) if self.block else self._is_ruled(piece, y, x)) else " "
        _Piece(text[end : end + pitch], line, end).refuse(upright, "This line runs past the right edge.")
        if self.block and line.text.endswith(dot) and (len(line.text) - left - thick) % pitch:
            raise line.fault(len(line.text) - 1, _OUT_OF_LINE)

    def _note_marks(self, piece: _Piece, y: int, x: int) -> _Piece:
        """Notes a piece's marks. One in the outer wall goes to the square inside, and leaves wall."""
        for found in _LETTERS.finditer(piece.text):
            word, column = found[0], piece.column + found.start()
            letters = _WORDS.get(word.upper()) or [_MARKS.get(letter, "") for letter in word.upper()]
            if all(letters):
                inside = min(max(y, 1), 2 * self.height - 1), min(max(x, 1), 2 * self.width - 1)
                if not (inside[0] % 2 and inside[1] % 2):
                    raise piece.line.fault(column, f"The mark {word!r} stands between two squares.")
                self.marks += [Mark(letter, *inside, piece.line, column) for letter in letters]
                if (y, x) != inside:
                    return piece._replace(text=(self.block or "-|"[y % 2]) * len(piece.text))
        return piece

    def _is_block(self, piece: _Piece, y: int, x: int) -> bool:
        if self.frame.dot not in piece.text:
            if not (y % 2 and x % 2):
                piece.expect(_FLOOR + "-")
            return False
        if piece.text != piece.text[::-1]:
            piece.refuse(self.frame.dot, _OUT_OF_LINE)
        return True

    def _is_ruled(self, piece: _Piece, y: int, x: int) -> bool:
        text, dot = piece.text, self.frame.dot
        if y % 2 and x % 2:
            piece.refuse("|", _OUT_OF_LINE)
            return not text.strip("#")
        if y % 2:
            if text in "|#":
                return True
            piece.refuse("-" if x else dot, "There should be a row of squares here. Is a line missing?")
        elif x % 2:
            if text.strip() and not text.strip(" -#"):
                if text != text[::-1]:
                    piece.refuse(" ", "This wall is only half drawn.")
                return True
            piece.refuse("|" + dot, _OUT_OF_LINE)
            piece.expect(_FLOOR + "-")
            piece.refuse("-", "This wall is only half drawn.")
        piece.expect(_FLOOR if y % 2 or x % 2 else " -|+oO.*#")
        return False
