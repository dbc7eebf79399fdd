"""Draws a Minotaur explorer's map and compass as text."""

from collections.abc import Iterator

from rich.text import Text

from clew.grid import neighbours
from clew.minotaur.classic.view import View
from clew.minotaur.explorer_map import Map
from clew.minotaur.mazes.maze import Maze
from clew.terminal.layout import Canvas
from clew.terminal.minotaur.draw_sheet import ARROWS, Glyph, Sheet
from clew.terminal.theme import BLUE, FAINT, FOREGROUND, GOLD, RED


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


def map_glyphs(sheet: Sheet, view: View, seat: int, mark: str) -> Iterator[Glyph]:
    """Everything to draw on a map, the topmost last. It has the whole maze if the view does.

    Otherwise the pencil rule hides what was explored.
    """
    known, plan, marker, trail = view.maps[seat], view.keys[seat], sheet.marker, sheet.trail
    drawn = bool(plan) or not view.rules.pencil
    seen = known.seen if drawn else {}
    whole = Maze.from_plan(plan) if plan else None
    sides = {square: whole.open_sides(square) for square in whole.ways} if whole else seen
    yield from sheet.walls(sides)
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
