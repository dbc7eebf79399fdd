"""From what someone asks of a game of Minotaur to a table's options and picks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import msgspec

from clew.game import IllegalError, Level, MalformedError
from clew.minotaur.design import problems
from clew.minotaur.drawing import write_drawing
from clew.minotaur.house import HouseRules
from clew.minotaur.maze import Maze
from clew.terminal.laying import Wish
from clew.terminal.scene import counted


def house_rules(settings: Iterable[str]) -> HouseRules:
    """House rules from settings that are each KEY=VALUE, or a KEY alone to switch it on.

    >>> house_rules(["treasure-shown", "turn_limit=40"]) == HouseRules(treasure_shown=True, turn_limit=40)
    True
    """
    known, chosen = HouseRules.__struct_fields__, {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        key = name.strip().lower().replace("-", "_")
        if key not in known:
            raise MalformedError(f"There is no house rule {name[:40]!r}. They are {', '.join(known)}.")
        chosen[key] = value.strip() if equals else "true"
    try:
        return msgspec.convert(chosen, HouseRules, strict=False)
    except msgspec.ValidationError as error:
        raise MalformedError(f"A house rule cannot be read: {error}.") from None


def check_maze(maze: Maze, rules: HouseRules) -> None:
    """Holds a maze to the rules of design, as if a player had handed it in."""
    if found := problems(maze, rules):
        waivable = not problems(maze, msgspec.structs.replace(rules, free_design=True))
        raise IllegalError(found[0].message + " --rule free_design allows this." * waivable)


def with_mazes(wish: Wish, mazes: Sequence[Maze], level: Level | None) -> Wish:
    """A wish in which the first seats explore these mazes, and any other a maze of Clew's at that level."""
    if len(mazes) > wish.players:
        raise IllegalError(f"There are {len(mazes)} mazes for {counted(wish.players, 'player')}.")
    options = {"mode": "tally" if wish.players == 1 else "race", "dealt": True, **wish.options}
    for maze in mazes:
        size = options.setdefault("width", maze.width), options.setdefault("height", maze.height)
        if size != (maze.width, maze.height):
            raise IllegalError(
                f"A maze of {maze.width} × {maze.height} does not fit a game of {size[0]} × {size[1]} (M1)."
            )
    drawings = (write_drawing(mazes[seat]) if seat < len(mazes) else None for seat in range(2))
    return replace(wish, options=options, picks=[{"maze": drawing, "level": level} for drawing in drawings])
