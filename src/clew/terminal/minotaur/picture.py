"""An explorer's map on dotted paper, and the compass."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from rich.text import Text

from clew.grid import DIRECTIONS, Square, locate, neighbours, row_name
from clew.minotaur.classic.view import Map, View
from clew.minotaur.mazes.maze import Maze
from clew.terminal.look import FAINT, GOLD, INK, THREAD, Canvas

#: The columns and the lines that a square takes, and those that the row letters and column numbers do.
_ACROSS, _DOWN = 4, 2
_LEFT, _BELOW = 3, 1
#: A dot, by the walls that meet there: 1 for north, 2 for east, 4 for south and 8 for west.
_DOTS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"
ARROWS = dict(zip(DIRECTIONS, "↑→↓←", strict=True))

#: A character's place on the whole sheet, as its line and column.
_Place = tuple[int, int]
_Ink = tuple[_Place, str, str]


def extent(view: View) -> tuple[int, int]:
    """The columns and the lines that a whole sheet takes."""
    return _LEFT + _ACROSS * view.width + 1, _DOWN * view.height + 1 + _BELOW


def window(view: View, known: Map, pan: tuple[int, int], width: int, height: int) -> tuple[range, range]:
    """The rows and the columns that fit in some room, with the piece in the middle unless it is panned."""

    def span(middle: int, room: int, size: int) -> range:
        room = max(1, min(room, size))
        first = max(0, min(middle - room // 2, size - room))
        return range(first, first + room)

    row, column = locate(known.thread[-1])
    return (
        span(row + pan[0], (height - _BELOW - 1) // _DOWN, view.height),
        span(column + pan[1], (width - _LEFT - 1) // _ACROSS, view.width),
    )


def map_picture(view: View, seat: int, mark: str, rows: range, columns: range) -> list[Text]:
    """Some rows and columns of what a seat has found, or of its whole maze once the game is over."""
    canvas = Canvas(_LEFT + _ACROSS * len(columns) + 1, _DOWN * len(rows) + 1 + _BELOW)
    top, left = _DOWN * (view.height - rows.stop), _ACROSS * columns.start
    for (line, column), text, style in _inks(view, seat, mark):
        if column >= left and line - top < canvas.height - _BELOW:
            canvas.put(line - top, _LEFT + column - left, text, style)
    for index, row in enumerate(reversed(rows)):
        canvas.put(1 + _DOWN * index, 0, f"{row_name(row):>2}", FAINT)
    for index, column in enumerate(columns):
        canvas.put(canvas.height - 1, _LEFT + 1 + _ACROSS * index, f"{column + 1:>2}", FAINT)
    beyond = {
        "N": view.height - rows.stop,
        "E": view.width - columns.stop,
        "S": rows.start,
        "W": columns.start,
    }
    last = canvas.height - 1
    places = {"N": (0, 1), "E": (last, canvas.width - 1), "S": (last - 1, 1), "W": (last, _LEFT - 1)}
    for side, place in places.items():
        canvas.put(*place, ARROWS[side] if beyond[side] else " ", GOLD)
    return canvas.lines()


def compass(open_sides: str, mark: str) -> list[Text]:
    """A marker for the explorer, with a wall or an arrow to each side."""
    canvas = Canvas(15, 5)
    letters = {"N": (0, 7), "E": (2, 14), "S": (4, 7), "W": (2, 0)}
    tokens = {"N": (1, 5, "━━━━━"), "E": (2, 11, "┃"), "S": (3, 5, "━━━━━"), "W": (2, 3, "┃")}
    for side, (line, column, wall) in tokens.items():
        is_open = side in open_sides
        canvas.put(*letters[side], side, f"bold {GOLD}" if is_open else FAINT)
        canvas.put(
            line, column, ARROWS[side].center(len(wall)) if is_open else wall, GOLD if is_open else INK
        )
    canvas.put(2, 6, f"[{mark}]", f"bold reverse {THREAD}")
    return canvas.lines()


def _inks(view: View, seat: int, mark: str) -> Iterator[_Ink]:
    """All that is drawn on a sheet, the topmost last. With the pencil rule, only where the explorer is."""
    known, plan = view.maps[seat], view.keys[seat] if view.outcome else None
    drawn = bool(view.outcome) or not view.rules.pencil

    def middle(square: Square) -> _Place:
        row, column = locate(square)
        return _DOWN * (view.height - row) - 1, _ACROSS * column + 2

    def sign(square: Square, text: str, style: str) -> _Ink:
        line, column = middle(square)
        return (line, column - len(text) // 2), text, style

    def trail(squares: Sequence[Square], dot: str, style: str) -> Iterator[_Ink]:
        yield from (sign(square, dot, style) for square in squares)
        for (line, column), (to_line, to_column) in pairwise(map(middle, squares)):
            yield ((line + to_line) // 2, (column + to_column) // 2), dot, style

    seen = known.seen if drawn else {}
    whole = Maze.from_plan(plan) if plan else None
    sides = {square: whole.open_sides(square) for square in whole.ways} if whole else seen
    yield from _walls(view, {middle(square): open_sides for square, open_sides in sides.items()})
    grid = neighbours(view.width, view.height)
    unseen = (grid[square][side] for square in seen for side in seen[square] if not whole)
    yield from (sign(square, "?", FAINT) for square in unseen if square not in seen)
    yield from trail(known.thread if drawn else (), "•", THREAD)
    yield from trail(view.routes[seat] if view.routes else (), "○", GOLD)
    yield sign(known.thread[0], "S", "bold")
    for square in plan.minotaurs if plan else known.minotaurs if drawn else ():
        yield sign(square, "m", FAINT) if square in known.passed else sign(square, "}M{", f"bold {THREAD}")
    if finish := plan.finish if plan else known.finish:
        yield sign(finish, "$$$", f"bold {GOLD}")
    yield sign(known.thread[-1], f"[{mark}]", f"bold reverse {THREAD}")


def _walls(view: View, open_sides: Mapping[_Place, str]) -> Iterator[_Ink]:
    """The dots, the edge of the sheet, and the walls round some squares that are named by their middles."""
    lines, columns = _DOWN * view.height, _ACROSS * view.width
    walls = {(line, column) for line in (0, lines) for column in range(2, columns, _ACROSS)}
    walls |= {(line, column) for line in range(1, lines, _DOWN) for column in (0, columns)}
    for (line, column), sides in open_sides.items():
        walls |= {
            (line - up, column + 2 * right) for side, (up, right) in DIRECTIONS.items() if side not in sides
        }
    for line, column in walls:
        yield ((line, column), "│", INK) if line % _DOWN else ((line, column - 1), "───", INK)
    for line in range(0, lines + 1, _DOWN):
        for column in range(0, columns + 1, _ACROSS):
            meeting = ((line - up, column + 2 * right) in walls for up, right in DIRECTIONS.values())
            shape = sum(met << bit for bit, met in enumerate(meeting))
            yield (line, column), _DOTS[shape], INK if shape else f"dim {FAINT}"
