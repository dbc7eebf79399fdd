"""Draws a sheet of squares as text: its walls and marks, and the part of it that fits the window."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.text import Text

from clew.grid import DIRECTIONS, Square, locate, row_name
from clew.terminal.layout import Canvas
from clew.terminal.theme import FAINT, FOREGROUND, GOLD

_SQUARE_WIDTH, _SQUARE_HEIGHT = 4, 2
#: The room for the row letters and the column numbers.
_LEFT_MARGIN, _BOTTOM_MARGIN = 3, 1
#: A corner's character, by the walls that meet there: 1 for north, 2 for east, 4 for south and 8 for west.
_CORNERS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"
ARROWS = dict(zip(DIRECTIONS, "↑→↓←", strict=True))

#: A character's place on the whole sheet, as its line and column.
_Position = tuple[int, int]
#: Text to draw: where, what, and in which style.
Glyph = tuple[_Position, str, str]


class Sheet(NamedTuple):
    """A sheet of so many squares."""

    width: int
    height: int

    def size(self) -> tuple[int, int]:
        """The width and height of the whole sheet, in characters."""
        return (
            _LEFT_MARGIN + _SQUARE_WIDTH * self.width + 1,
            _SQUARE_HEIGHT * self.height + 1 + _BOTTOM_MARGIN,
        )

    def visible_area(
        self, centre: Square, pan: tuple[int, int], width: int, height: int
    ) -> tuple[range, range]:
        """The maze's rows and columns that fit in a width and height, centred on a square plus `pan`."""

        def span(middle: int, room: int, size: int) -> range:
            room = max(1, min(room, size))
            first = max(0, min(middle - room // 2, size - room))
            return range(first, first + room)

        row, column = locate(centre)
        return (
            span(row + pan[0], (height - _BOTTOM_MARGIN - 1) // _SQUARE_HEIGHT, self.height),
            span(column + pan[1], (width - _LEFT_MARGIN - 1) // _SQUARE_WIDTH, self.width),
        )

    def draw(self, glyphs: Iterable[Glyph], rows: range, columns: range) -> list[Text]:
        """Draws these rows and columns of the sheet, with an arrow on each side where there is more."""
        canvas = Canvas(
            _LEFT_MARGIN + _SQUARE_WIDTH * len(columns) + 1, _SQUARE_HEIGHT * len(rows) + 1 + _BOTTOM_MARGIN
        )
        top, left = _SQUARE_HEIGHT * (self.height - rows.stop), _SQUARE_WIDTH * columns.start
        for (line, column), text, style in glyphs:
            if column >= left and line - top < canvas.height - _BOTTOM_MARGIN:
                canvas.put(line - top, _LEFT_MARGIN + column - left, text, style)
        for index, row in enumerate(reversed(rows)):
            canvas.put(1 + _SQUARE_HEIGHT * index, 0, f"{row_name(row):>2}", FAINT)
        for index, column in enumerate(columns):
            canvas.put(canvas.height - 1, _LEFT_MARGIN + 1 + _SQUARE_WIDTH * index, f"{column + 1:>2}", FAINT)
        beyond = {
            "N": self.height - rows.stop,
            "E": self.width - columns.stop,
            "S": rows.start,
            "W": columns.start,
        }
        last = canvas.height - 1
        places = {
            "N": (0, 1),
            "E": (last, canvas.width - 1),
            "S": (last - 1, 1),
            "W": (last, _LEFT_MARGIN - 1),
        }
        for side, place in places.items():
            canvas.put(*place, ARROWS[side] if beyond[side] else " ", GOLD)
        return canvas.lines()

    def marker(self, square: Square, text: str, style: str) -> Glyph:
        """Text in the middle of a square."""
        line, column = self._middle(square)
        return (line, column - len(text) // 2), text, style

    def trail(self, squares: Sequence[Square], dot: str, style: str) -> Iterator[Glyph]:
        """A dot on each of these squares, and between each and the next."""
        yield from (self.marker(square, dot, style) for square in squares)
        for (line, column), (to_line, to_column) in pairwise(map(self._middle, squares)):
            yield ((line + to_line) // 2, (column + to_column) // 2), dot, style

    def walls(self, open_sides: Mapping[Square, str]) -> Iterator[Glyph]:
        """The corners, the outer edge, and the walls of some squares, each given by its open sides."""
        lines, columns = _SQUARE_HEIGHT * self.height, _SQUARE_WIDTH * self.width
        walls = {(line, column) for line in (0, lines) for column in range(2, columns, _SQUARE_WIDTH)}
        walls |= {(line, column) for line in range(1, lines, _SQUARE_HEIGHT) for column in (0, columns)}
        for square, sides in open_sides.items():
            line, column = self._middle(square)
            walls |= {
                (line - up, column + 2 * right)
                for side, (up, right) in DIRECTIONS.items()
                if side not in sides
            }
        for line, column in walls:
            yield (
                ((line, column), "│", FOREGROUND)
                if line % _SQUARE_HEIGHT
                else ((line, column - 1), "───", FOREGROUND)
            )
        for line in range(0, lines + 1, _SQUARE_HEIGHT):
            for column in range(0, columns + 1, _SQUARE_WIDTH):
                meeting = ((line - up, column + 2 * right) in walls for up, right in DIRECTIONS.values())
                shape = sum(met << bit for bit, met in enumerate(meeting))
                yield (line, column), _CORNERS[shape], FOREGROUND if shape else f"dim {FAINT}"

    def _middle(self, square: Square) -> _Position:
        row, column = locate(square)
        return _SQUARE_HEIGHT * (self.height - row) - 1, _SQUARE_WIDTH * column + 2
