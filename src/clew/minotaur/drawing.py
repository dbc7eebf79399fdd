"""Mazes as text drawings."""

from clew.game import MalformedError
from clew.grid import square_at
from clew.minotaur.maze import Maze, Wall, ways_between


def write_drawing(maze: Maze) -> str:
    """A maze in the form that Clew writes, with S for the start, F for the finish and M for a minotaur."""
    marks = {square: "M" for square in maze.minotaurs} | {maze.start: "S", maze.finish: "F"}
    lines = ["+" + "---+" * maze.width]
    for row in reversed(range(maze.height)):
        squares = [square_at(row, column) for column in range(maze.width)]
        lines.append(
            "|" + "".join(f" {marks.get(s, ' ')} {' ' if 'E' in maze.ways[s] else '|'}" for s in squares)
        )
        lines.append("+" + "".join("   +" if "S" in maze.ways[s] else "---+" for s in squares))
    return "\n".join(lines)


def read_drawing(text: str) -> Maze:
    """The maze that a drawing shows, legal or not. Raises `MalformedError` if there is none."""
    lines = [line.strip() for line in text.strip().splitlines()]
    if len(lines) < 3 or len(lines) % 2 == 0 or len(lines[0]) < 5 or len({len(line) for line in lines}) > 1:
        raise MalformedError("There is no maze drawing here.")
    width, height = len(lines[0]) // 4, len(lines) // 2
    walls: list[Wall] = []
    marks: dict[str, list[str]] = {"S": [], "F": [], "M": []}
    for row in range(height):
        y = 2 * (height - row) - 1
        for column in range(width):
            square, x = square_at(row, column), 4 * column + 2
            marks.get(lines[y][x], []).append(square)
            if lines[y - 1][x] == "-":
                walls.append((square, square_at(row + 1, column)))
            if lines[y][x + 2 : x + 3] == "|":
                walls.append((square, square_at(row, column + 1)))
    start, finish = (next(iter(marks[mark]), None) for mark in "SF")
    return Maze(width, height, ways_between(width, height, walls), start, finish, frozenset(marks["M"]))
