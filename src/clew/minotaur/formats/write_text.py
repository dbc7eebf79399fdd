"""Writes a maze as a text drawing, in Clew's own form."""

from clew.grid import Square, neighbours
from clew.minotaur.mazes.maze import Maze


def write_drawing(maze: Maze) -> str:
    """A maze in the form that Clew writes, with S for the start, F for the finish and M for a minotaur."""
    marks: dict[Square | None, str] = {}
    for letter, square in (("S", maze.start), ("F", maze.finish), *(("M", at) for at in maze.minotaurs)):
        marks[square] = marks.get(square, "") + letter
    middles = {square: f"{letters:^3}" for square, letters in marks.items()}
    ways, names = maze.ways, list(neighbours(maze.width, maze.height))
    lines = ["+" + "---+" * maze.width]
    for row in reversed(range(maze.height)):
        squares = names[row * maze.width : (row + 1) * maze.width]
        lines.append(
            "|" + "".join([middles.get(s, "   ") + (" " if "E" in ways[s] else "|") for s in squares])
        )
        lines.append("+" + "".join(["   +" if "S" in ways[s] else "---+" for s in squares]))
    return "\n".join(lines)
