"""Draws a Minotaur explorer's map and compass as text."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from rich.text import Text

from clew.grid import DIRECTIONS, Square, locate, neighbours, row_name
from clew.minotaur.classic.view import View
from clew.minotaur.explorer_map import Map
from clew.minotaur.mazes.maze import Maze
from clew.terminal.layout import Canvas
from clew.terminal.theme import BLUE, FAINT, FOREGROUND, GOLD, RED

_SQUARE_WIDTH, _SQUARE_HEIGHT = 4, 2
#: The room for the row letters and the column numbers.
_LEFT_MARGIN, _BOTTOM_MARGIN = 3, 1
#: A corner's character, by the walls that meet there: 1 for north, 2 for east, 4 for south and 8 for west.
_CORNERS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"
ARROWS = dict(zip(DIRECTIONS, "↑→↓←", strict=True))

#: A character's place on the whole sheet, as its line and column.
_Position = tuple[int, int]
#: Text to draw: where, what, and in which style.
_Glyph = tuple[_Position, str, str]


def map_size(view: View) -> tuple[int, int]:
    """The width and height of the whole map, in characters."""
    return _LEFT_MARGIN + _SQUARE_WIDTH * view.width + 1, _SQUARE_HEIGHT * view.height + 1 + _BOTTOM_MARGIN


def visible_area(
    view: View, known: Map, pan: tuple[int, int], width: int, height: int
) -> tuple[range, range]:
    """The maze's rows and columns that fit in a width and height, centred on the piece plus `pan`."""

    def span(middle: int, room: int, size: int) -> range:
        room = max(1, min(room, size))
        first = max(0, min(middle - room // 2, size - room))
        return range(first, first + room)

    row, column = locate(known.thread[-1])
    return (
        span(row + pan[0], (height - _BOTTOM_MARGIN - 1) // _SQUARE_HEIGHT, view.height),
        span(column + pan[1], (width - _LEFT_MARGIN - 1) // _SQUARE_WIDTH, view.width),
    )


def draw_map(view: View, seat: int, mark: str, rows: range, columns: range) -> list[Text]:
    """Draws these rows and columns of a seat's map, or of its whole maze once the game is over."""
    canvas = Canvas(
        _LEFT_MARGIN + _SQUARE_WIDTH * len(columns) + 1, _SQUARE_HEIGHT * len(rows) + 1 + _BOTTOM_MARGIN
    )
    top, left = _SQUARE_HEIGHT * (view.height - rows.stop), _SQUARE_WIDTH * columns.start
    for (line, column), text, style in _glyphs(view, seat, mark):
        if column >= left and line - top < canvas.height - _BOTTOM_MARGIN:
            canvas.put(line - top, _LEFT_MARGIN + column - left, text, style)
    for index, row in enumerate(reversed(rows)):
        canvas.put(1 + _SQUARE_HEIGHT * index, 0, f"{row_name(row):>2}", FAINT)
    for index, column in enumerate(columns):
        canvas.put(canvas.height - 1, _LEFT_MARGIN + 1 + _SQUARE_WIDTH * index, f"{column + 1:>2}", FAINT)
    beyond = {
        "N": view.height - rows.stop,
        "E": view.width - columns.stop,
        "S": rows.start,
        "W": columns.start,
    }
    last = canvas.height - 1
    places = {"N": (0, 1), "E": (last, canvas.width - 1), "S": (last - 1, 1), "W": (last, _LEFT_MARGIN - 1)}
    for side, place in places.items():
        canvas.put(*place, ARROWS[side] if beyond[side] else " ", GOLD)
    return canvas.lines()


def draw_compass(open_sides: str, mark: str) -> list[Text]:
    """Draws the explorer's letter, with a wall or an arrow on each side."""
    canvas = Canvas(15, 5)
    letters = {"N": (0, 7), "E": (2, 14), "S": (4, 7), "W": (2, 0)}
    tokens = {"N": (1, 5, "━━━━━"), "E": (2, 11, "┃"), "S": (3, 5, "━━━━━"), "W": (2, 3, "┃")}
    for side, (line, column, wall) in tokens.items():
        is_open = side in open_sides
        canvas.put(*letters[side], side, f"bold {GOLD}" if is_open else FAINT)
        canvas.put(
            line, column, ARROWS[side].center(len(wall)) if is_open else wall, GOLD if is_open else FOREGROUND
        )
    canvas.put(2, 6, f"[{mark}]", f"bold reverse {RED}")
    return canvas.lines()


def warmth_style(known: Map, steps: int) -> str:
    """The style of a glint: warm if it is nearer the treasure than the start is, and cold if further."""
    at_start = known.glint[known.thread[0]]
    return f"bold {GOLD}" if steps < at_start else BLUE if steps > at_start else FOREGROUND


def _glyphs(view: View, seat: int, mark: str) -> Iterator[_Glyph]:
    """Everything to draw on a map, the topmost last. The pencil rule hides what was explored."""
    known, plan = view.maps[seat], view.keys[seat] if view.outcome else None
    drawn = bool(view.outcome) or not view.rules.pencil

    def middle(square: Square) -> _Position:
        row, column = locate(square)
        return _SQUARE_HEIGHT * (view.height - row) - 1, _SQUARE_WIDTH * column + 2

    def marker(square: Square, text: str, style: str) -> _Glyph:
        line, column = middle(square)
        return (line, column - len(text) // 2), text, style

    def trail(squares: Sequence[Square], dot: str, style: str) -> Iterator[_Glyph]:
        yield from (marker(square, dot, style) for square in squares)
        for (line, column), (to_line, to_column) in pairwise(map(middle, squares)):
            yield ((line + to_line) // 2, (column + to_column) // 2), dot, style

    seen = known.seen if drawn else {}
    whole = Maze.from_plan(plan) if plan else None
    sides = {square: whole.open_sides(square) for square in whole.ways} if whole else seen
    yield from _walls(view, {middle(square): open_sides for square, open_sides in sides.items()})
    grid = neighbours(view.width, view.height)
    unseen = (grid[square][side] for square in seen for side in seen[square] if not whole)
    yield from (marker(square, "?", FAINT) for square in unseen if square not in seen)
    yield from trail(known.thread if drawn else (), "•", RED)
    yield from trail(view.routes[seat] if view.routes else (), "○", GOLD)
    glint = known.glint if drawn and not whole else {}
    yield from (marker(square, str(steps), warmth_style(known, steps)) for square, steps in glint.items())
    yield marker(known.thread[0], f"S{glint.get(known.thread[0], '')}", "bold")
    for square in plan.minotaurs if plan else known.minotaurs if drawn else ():
        yield marker(square, "m", FAINT) if square in known.passed else marker(square, "}M{", f"bold {RED}")
    if finish := plan.finish if plan else known.finish:
        yield marker(finish, "$$$", f"bold {GOLD}")
    yield marker(known.thread[-1], f"[{mark}]", f"bold reverse {RED}")


def _walls(view: View, open_sides: Mapping[_Position, str]) -> Iterator[_Glyph]:
    """The corners, the outer edge, and the walls of some squares, each given by its middle's position."""
    lines, columns = _SQUARE_HEIGHT * view.height, _SQUARE_WIDTH * view.width
    walls = {(line, column) for line in (0, lines) for column in range(2, columns, _SQUARE_WIDTH)}
    walls |= {(line, column) for line in range(1, lines, _SQUARE_HEIGHT) for column in (0, columns)}
    for (line, column), sides in open_sides.items():
        walls |= {
            (line - up, column + 2 * right) for side, (up, right) in DIRECTIONS.items() if side not in sides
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
