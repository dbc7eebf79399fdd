"""Colours, and the plain look for a terminal that has only ASCII. No meaning rests on colour alone."""

from rich.cells import set_cell_size
from rich.segment import Segment
from rich.text import Text
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

INK = "#ece3d2"
FAINT = "#9a907f"
GOLD = "#e8b84a"
THREAD = "#ef6a5a"
PAPER = "#1c1c1c"

THEME = Theme("clew", primary=GOLD, secondary=FAINT, foreground=INK, background=PAPER, surface="#303030")

_ASCII = str.maketrans(
    "─│╭╮╰╯╵╷╶╴┌┐└┘├┤┬┴┼━┃┏┓┗┛╹╻╺╸•·▸●○↑→↓←“”’…×",
    "-|..''',--+++++++++=#/\\\\/####*.>*o^>v<\"\"'~x",
)


class Ascii(LineFilter):
    """Puts an ASCII character in place of each that Clew draws with."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=segment.text.translate(_ASCII)) for segment in segments]


def legible(colour: str | None) -> str:
    """A board's colour, lightened if it would be lost on the paper."""
    found = Color.parse(colour or GOLD)
    return found.blend(Color(255, 255, 255), max(0, 0.55 - found.brightness)).hex


def fitted(text: str, width: int) -> str:
    """Text that takes exactly so many columns.

    >>> fitted("Daedalus", 6), fitted("迷路", 6)
    ('Daeda…', '迷路  ')
    """
    line = Text(text)
    line.truncate(width, overflow="ellipsis")
    return set_cell_size(line.plain, width)


class Canvas:
    """A picture made of characters that are each one column wide."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._cells: dict[tuple[int, int], tuple[str, str]] = {}

    def put(self, line: int, column: int, text: str, style: str = "") -> None:
        """Writes over whatever is there. What falls off the edge is not shown."""
        for offset, character in enumerate(text):
            self._cells[line, column + offset] = character, style

    def lines(self) -> list[Text]:
        """The picture, from the top."""
        return [
            Text.assemble(*(self._cells.get((line, column), " ") for column in range(self.width)))
            for line in range(self.height)
        ]
