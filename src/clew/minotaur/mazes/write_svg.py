"""Draws a maze as SVG, for a notebook."""

from clew.grid import Square, locate, row_name
from clew.minotaur.mazes.plan import Plan

_SQUARE = 28
_MARGIN = 24
_WALL_COLOUR = "#2b2f3f"


def maze_svg(plan: Plan) -> str:
    """A maze, legal or not, with S for the start, F for the finish and M for a minotaur."""
    right, bottom = plan.width * _SQUARE, plan.height * _SQUARE
    width, height, half = right + 2 * _MARGIN, bottom + 2 * _MARGIN, _SQUARE // 2

    def centre(square: Square) -> tuple[int, int]:
        row, column = locate(square)
        return column * _SQUARE + half, bottom - row * _SQUARE - half

    def wall(square: Square, beyond: Square) -> str:
        """A wall runs from the north-eastern corner of its first square."""
        x, y = centre(square)
        return f"M{x + half} {y - half}" + (f"v{_SQUARE}" if centre(beyond)[1] == y else f"h-{_SQUARE}")

    def mark(square: Square, letter: str, colour: str) -> str:
        x, y = centre(square)
        return (
            f'<circle cx="{x}" cy="{y}" r="10" fill="{colour}"/>'
            f'<text x="{x}" y="{y + 4}" fill="#fff" font-size="12" font-weight="bold">{letter}</text>'
        )

    walls = "".join(wall(*squares) for squares in plan.walls)
    dots = "".join(f"M{x} {y}h0" for x in range(0, right, _SQUARE) for y in range(0, bottom, _SQUARE))
    marks = [(plan.start, "S", "#1d7f76"), (plan.finish, "F", "#a86c0b")]
    marks += [(square, "M", "#b3362f") for square in plan.minotaurs]
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="10" text-anchor="middle">',
            '<rect width="100%" height="100%" fill="#faf8f2"/>',
            f'<g transform="translate({_MARGIN} {_MARGIN})" fill="#555b70">',
            f'<path d="M0 0H{right}V{bottom}H0z{walls}{dots}" fill="none" stroke="{_WALL_COLOUR}" '
            'stroke-width="2.5" stroke-linecap="round"/>',
            *(mark(square, letter, colour) for square, letter, colour in marks if square),
            *(
                f'<text x="-12" y="{bottom - row * _SQUARE - half + 4}">{row_name(row)}</text>'
                for row in range(plan.height)
            ),
            *(
                f'<text x="{column * _SQUARE + half}" y="{bottom + 16}">{column + 1}</text>'
                for column in range(plan.width)
            ),
            "</g></svg>",
        ]
    )
