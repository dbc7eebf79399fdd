"""Helpers that lay text out in columns: padding, stacking lines, and a grid of characters to draw on."""

from collections.abc import Sequence

from rich.cells import set_cell_size, split_graphemes
from rich.text import Text


def join_lines(lines: Sequence[Text]) -> Text:
    """Joins lines into one text, with newlines between them."""
    return Text("\n").join(lines)


def fit_width(text: str, width: int) -> str:
    """Pads or truncates text to exactly `width` terminal columns.

    >>> fit_width("Daedalus", 6), fit_width("迷路", 6)
    ('Daeda…', '迷路  ')
    """
    line = Text(text)
    line.truncate(width, overflow="ellipsis")
    return set_cell_size(line.plain, width)


def heading(text: str) -> Text:
    """A heading within a page, with an empty line above it."""
    return Text(f"\n{text}", "bold underline")


def table_row(label: str, cells: Sequence[object]) -> Text:
    """A row of a page's table: a label, and up to two cells that are aligned to the right."""
    row = Text(f"  {fit_width(label, 40)}")
    for cell in cells:
        text = Text(str(cell))
        text.truncate(14, overflow="ellipsis")
        text.align("right", 15)
        row += text
    return row


class Canvas:
    """A grid of styled characters to draw on."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._cells: dict[tuple[int, int], tuple[str, str]] = {}

    def put(self, line: int, column: int, text: str, style: str = "") -> None:
        """Writes text at a position, over whatever is there. Text beyond the edge is not shown."""
        for start, end, width in split_graphemes(text)[0]:
            for offset in range(width):  # A wide character leaves its second column empty.
                self._cells[line, column + offset] = "" if offset else text[start:end], style
            column += width

    def lines(self) -> list[Text]:
        """The grid as lines of text, from the top."""
        return [
            Text.assemble(*(self._cells.get((line, column), " ") for column in range(self.width)))
            for line in range(self.height)
        ]
