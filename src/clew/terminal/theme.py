"""The colour theme, and the ASCII filter for ``--plain``. No meaning rests on colour alone."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

FOREGROUND = "#ece3d2"
FAINT = "#9a907f"
GOLD = "#e8b84a"
BLUE = "#7fb5ee"
RED = "#ef6a5a"
BACKGROUND = "#1c1c1c"

THEME = Theme(
    "clew", primary=GOLD, secondary=FAINT, foreground=FOREGROUND, background=BACKGROUND, surface="#303030"
)

_ASCII = str.maketrans(
    "─│╭╮╰╯╵╷╶╴┌┐└┘├┤┬┴┼━┃┏┓┗┛╹╻╺╸•·▸●○↑→↓←“”’…×▁▂▃▄▅▆▇█",
    "-|..''',--+++++++++=#/\\\\/####*.>*o^>v<\"\"'~x_.-=+*%#",
)


class AsciiFilter(LineFilter):
    """Replaces Clew's line-drawing characters and symbols with ASCII ones."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=segment.text.translate(_ASCII)) for segment in segments]


def readable_colour(colour: str | None) -> str:
    """Lightens a colour that is too dark to read on the background. None gives gold."""
    found = Color.parse(colour or GOLD)
    return found.blend(Color(255, 255, 255), max(0, 0.55 - found.brightness)).hex
