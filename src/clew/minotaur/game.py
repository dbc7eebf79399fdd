"""Minotaur as the rest of Clew knows it."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clew.errors import MalformedError
from clew.game import Action, Bot, Game, Level
from clew.minotaur.bots.explorers import BOTS, Explorer, Master, Novice
from clew.minotaur.classic.lesson import LESSON_MAZE
from clew.minotaur.classic.referee import Deal, Fact, Match
from clew.minotaur.classic.rules import Mode, Position, players_in
from clew.minotaur.classic.view import View, map_of
from clew.minotaur.formats.read_text import read_drawing, write_drawing
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import STANDARD_SIZE, Maze, check_size
from clew.parsing import convert


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """What the host of a table chooses."""

    mode: Mode = "race"
    width: int = STANDARD_SIZE
    height: int = STANDARD_SIZE
    house_rules: HouseRules = STANDARD_RULES
    dealt: bool = False  #: Clew draws the mazes, as it always does for a lone explorer.
    level: Level | None = None  #: Clew draws the mazes, and they are of this level.

    def __post_init__(self) -> None:
        check_size(self.width, self.height)

    def new_maze(self, rng: Random) -> Maze:
        """A maze of this size and level, which is legal under these house rules."""
        return new_maze(rng, self.width, self.height, self.level, self.house_rules)

    def deal(self, players: int, first: int, draw: Callable[[], Maze]) -> Deal:
        """A deal, with a maze from `draw` for each seat unless the players are to draw their own."""
        dealt = self.dealt or self.level or players == 1
        drawings = tuple(write_drawing(draw()) for _ in range(players)) if dealt else ()
        return Deal(players, first, self.mode, self.width, self.height, self.house_rules, drawings)


class _Setup(Struct, frozen=True):
    mazes: list[list[str] | str]
    mode: Mode = "race"
    first: int | None = 0
    house_rules: HouseRules | None = None


class Minotaur(Game):
    """Each secretly draws a maze for the other, who explores it blind."""

    name = "minotaur"
    match_type = Match
    facts = Fact
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]] = BOTS

    def start(self, setup: object) -> Position:
        began = convert(setup, _Setup, "unreadable.setup")
        mazes = [_read(index, drawing) for index, drawing in enumerate(began.mazes)]
        return Position.start(mazes, began.mode, began.first or 0, began.house_rules or STANDARD_RULES)

    def options(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        return dict(msgspec.to_builtins(convert(chosen, Options, "unreadable.options")))

    def seats(self, options: Mapping[str, Any]) -> range:
        return players_in(options["mode"])

    def deal(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], first: int, rng: Random
    ) -> Deal:
        chosen = convert(options, Options, "unreadable.options")
        return chosen.deal(len(picks), first, lambda: _maze_for_a_table(rng, chosen))

    def lesson(self) -> tuple[int, Deal]:
        return 1, Deal.alone(read_drawing(LESSON_MAZE))

    def match(self, deal: Any) -> Match:
        return Match.start(convert(msgspec.to_builtins(deal), Deal, "unreadable.deal"))

    def bot(self, level: Level, rng: Random) -> Bot:
        return {"easy": Novice, "medium": Explorer, "hard": Master}[level](rng, level)

    def review_view(self, position: Position) -> View:
        first = position.runs[0]
        return View(
            seat=None,
            actions=(),
            story=(),
            outcome=position.outcome,
            mode=position.mode,
            width=first.maze.width,
            height=first.maze.height,
            rules=first.rules,
            drawing=(),
            turn=position.turn,
            maps=tuple(map(map_of, position.runs)),
            keys=tuple(run.maze.plan for run in position.runs),
            routes=tuple(run.maze.shortest_route or () for run in position.runs),
        )

    def is_slow(self, options: Mapping[str, Any], action: Action) -> bool:
        return action.verb == "design"

    def clocks_for(self, actions: Sequence[Action]) -> int | None:
        return {"design": 5, "roll": 1}.get(actions[0].verb)

    def bot_pause(self, actions: Sequence[Action]) -> float:
        return {"step": 0.4, "fight": 1.4}.get(actions[0].verb, 0.7)


def _maze_for_a_table(rng: Random, options: Options) -> Maze:
    """With no level on a small sheet, the longest of a few easy mazes, since a short one is over too soon."""
    if options.level or options.width * options.height > STANDARD_SIZE**2:
        return options.new_maze(rng)
    easy = replace(options, level="easy")
    return max((easy.new_maze(rng) for _ in range(4)), key=lambda maze: len(maze.shortest_route or ()))


def _read(index: int, drawing: list[str] | str) -> Maze:
    try:
        return read_drawing(drawing if isinstance(drawing, str) else "\n".join(drawing))
    except MalformedError as error:
        raise MalformedError(f"Maze {index}: {error}") from None
