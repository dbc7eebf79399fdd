"""Minotaur's PettingZoo environment: its actions, observations and text rendering.

All are made from the explorers' maps, and never from the secret mazes.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import numpy as np
from msgspec.structs import replace

from clew.errors import IllegalError, MalformedError
from clew.games import game_named
from clew.grid import DIRECTIONS, locate, neighbours
from clew.lab.config import GameConfig, make_config
from clew.lab.environments.base import GameEnv, Planes
from clew.minotaur.classic.view import View
from clew.minotaur.die import FACES
from clew.minotaur.explorer_map import Map
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.mazes.design_rules import end_problems
from clew.minotaur.mazes.maze import Maze, ways_between
from clew.minotaur.run import UNDER_WAY

#: Plane numbers. One plane for each open side comes first. From `_SCALARS` on, each holds a single value.
#: The glint's plane comes last, and only under that house rule.
_SEEN, _HERE, _THREAD, _MINOTAURS, _PASSED, _TREASURE, _SCALARS = range(len(DIRECTIONS), len(DIRECTIONS) + 7)


class MinotaurEnv(GameEnv):
    """Minotaur as an environment. `clew.lab.minotaur_env` lists the planes of an observation."""

    def _all_actions(self, view: View) -> list[tuple[str, str | None]]:
        return [*(("step", side) for side in DIRECTIONS), ("roll", None), ("fight", None)]

    def _observation(self, view: View) -> Planes:
        assert view.seat is not None
        known, *rivals = view.maps[view.seat :] + view.maps[: view.seat]
        scalars = [scalar for run in (known, *rivals) for scalar in self._scalars(view, run)]
        end = _SCALARS + len(scalars)
        planes = np.zeros((view.height, view.width, end + view.rules.glint), np.float32)
        squares = planes.reshape(-1, planes.shape[-1])
        numbers = _square_numbers(view.width, view.height)
        seen = np.fromiter(map(numbers.__getitem__, known.seen), np.intp)
        sides = b"".join(map(_seen_square_values, known.seen.values()))
        squares[seen, :_HERE] = np.frombuffer(sides, np.uint8).reshape(-1, _HERE)
        thread = np.fromiter(map(numbers.__getitem__, known.thread), np.intp)
        squares[thread, _THREAD] = 1 / np.arange(len(thread), 0, -1)
        for plane, marked in (
            (_HERE, known.thread[-1:]),
            (_MINOTAURS, known.minotaurs),
            (_PASSED, known.passed),
            (_TREASURE, (known.finish,) if known.finish else ()),
        ):
            for square in marked:
                squares[numbers[square], plane] = 1
        squares[:, _SCALARS:end] = scalars
        if view.rules.glint:
            steps = np.fromiter(map(known.glint.__getitem__, known.seen), np.float32)
            squares[seen, end] = 1 - steps / (view.width + view.height - 1)
        return planes

    def _scalars(self, view: View, known: Map) -> tuple[float, ...]:
        """An explorer's progress, as values from 0 to 1."""
        most_turns = min(self._max_turns, view.rules.turn_limit or self._max_turns)
        return (
            known.steps_left / max(FACES),
            known.knockbacks / view.rules.knockback_limit,
            min(1, known.turns / most_turns),
            len(known.seen) / (view.width * view.height),
            known.stage in UNDER_WAY,
            known.stage == "finished",
        )

    def _render_text(self, view: View) -> str:
        return "\n\n".join(
            f"player_{seat}: {known.stage}, turns {known.turns}, steps left {known.steps_left}, "
            f"knock-backs {known.knockbacks}{_glint_here(known)}\n{_draw_map(known, view.width, view.height)}"
            for seat, known in enumerate(view.maps)
        )


def dealing_config(players: int, mazes: Iterable[Maze] | None, options: Mapping[str, Any]) -> GameConfig:
    """The settings of a game in which Clew deals mazes: its own, or the caller's, which need only meet M2."""
    game, options = game_named("minotaur"), {**options, "dealt": True}
    if mazes is None:
        return make_config(game, players, options)
    own = tuple(mazes) if isinstance(mazes, Iterable) else ()
    if not own or not all(isinstance(maze, Maze) for maze in own):
        raise MalformedError("mazes is a list of one Maze or more, such as [clew.load_maze('mine.txt')].")
    if options.get("level"):
        raise IllegalError("A level is for Clew's mazes, so give either level or mazes.")
    options = {"width": own[0].width, "height": own[0].height, **options}
    for index, maze in enumerate(own):
        if (maze.width, maze.height) != (options["width"], options["height"]):
            raise IllegalError(
                f"mazes[{index}] is {maze.width} × {maze.height}, and all must be "
                f"{options['width']} × {options['height']}, since observations have one shape."
            )
        if found := end_problems(maze):
            raise IllegalError(f"mazes[{index}]: {found[0].message}")
    return replace(make_config(game, players, options), mazes=own)


def _glint_here(known: Map) -> str:
    return f", glint {known.glint[known.thread[-1]]}" if known.glint else ""


@cache
def _square_numbers(width: int, height: int) -> dict[str, int]:
    return {square: number for number, square in enumerate(neighbours(width, height))}


@cache
def _seen_square_values(open_sides: str) -> bytes:
    """A visited square's values in the first planes: each open side, then `_SEEN`."""
    return bytes([*(side in open_sides for side in DIRECTIONS), True])


def _draw_map(known: Map, width: int, height: int) -> str:
    """Draws the walls that were seen as text, with a dot on each visited square and @ for the explorer."""
    grid = neighbours(width, height)
    walls = [
        (at, beyond)
        for at, sides in known.seen.items()
        for side, beyond in grid[at].items()
        if side not in sides
    ]
    ways = ways_between(width, height, walls)
    maze = Maze(width, height, ways, known.thread[0], known.finish, frozenset(known.minotaurs))
    lines = [list(line) for line in write_drawing(maze).splitlines()]
    for square in known.seen:
        row, column = locate(square)
        line, middle = lines[2 * (height - row) - 1], 4 * column + 2
        line[middle] = "@" if square == known.thread[-1] else line[middle].strip() or "."
    return "\n".join(map("".join, lines))
