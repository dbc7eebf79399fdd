"""What is agreed before a game in Python: a table's options, and the mazes that Clew draws for it."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import Struct

from clew.enigma.board import BoardSet
from clew.game import Action, Game, IllegalError, Level, MalformedError, Match, convert
from clew.minotaur.drawing import write_drawing
from clew.minotaur.game import Minotaur, Options
from clew.minotaur.generator import new_maze
from clew.minotaur.maze import Maze
from clew.minotaur.referee import Deal


class Terms(Struct, frozen=True):
    """A game, its number of players and its options, all checked."""

    game: Game
    players: int
    options: Mapping[str, Any]

    @property
    def takes_turns(self) -> bool:
        """Whether someone goes first."""
        return True

    def match(self, first: int, rng: Random) -> Match:
        """A newly dealt match."""
        return self.game.match(self.game.deal(self.options, [{}] * self.players, first, rng))

    def filled_in(self, action: Action, rng: Random) -> Action:
        """An action as the game's own referee takes it."""
        return action


class _MinotaurTerms(Terms, frozen=True):
    """Unlike a table, Python may ask for mazes of a level, and may leave its own maze to Clew."""

    table: Options
    level: Level | None

    @property
    def takes_turns(self) -> bool:
        return self.table.mode == "race"

    def match(self, first: int, rng: Random) -> Match:
        table = self.table
        dealt = self.players if self.level or table.dealt or self.players == 1 else 0
        drawings = tuple(write_drawing(self._maze(rng)) for _ in range(dealt))
        return self.game.match(
            Deal(self.players, first, table.mode, table.width, table.height, table.house_rules, drawings)
        )

    def filled_in(self, action: Action, rng: Random) -> Action:
        if action.verb != "design":
            return action
        maze = self._maze(rng) if action.value is None else action.value
        return Action(action.seat, "design", maze.plan if isinstance(maze, Maze) else maze)

    def _maze(self, rng: Random) -> Maze:
        return new_maze(rng, self.table.width, self.table.height, self.level, self.table.house_rules)


def agree(game: Game, players: int, settings: Mapping[str, Any], who: str = "players") -> Terms:
    """The terms for some table options, among which a house rule may stand by its own name."""
    chosen = _nested(game, settings)
    level = chosen.pop("level", None)
    if isinstance(boards := chosen.get("boards"), BoardSet):
        chosen.setdefault("rows", boards.rows)
    options = game.options(chosen)
    seats = game.seats(options)
    if not isinstance(players, int) or players not in seats:
        wanted = " to ".join(dict.fromkeys((str(seats[0]), str(seats[-1]))))
        raise IllegalError(f"{game.name.title()} takes {wanted} {who}, not {players!r}.")
    if isinstance(game, Minotaur):
        table = convert(options, Options, "The options")
        return _MinotaurTerms(game, players, options, table, level_named(level))
    return Terms(game, players, options)


def level_named(name: object) -> Level | None:
    """The level of mazes with that name, if one is named."""
    match name:
        case None | "easy" | "medium" | "hard":
            return name
    raise MalformedError(f"A level is easy, medium or hard, not {name!r}.")


def _nested(game: Game, settings: Mapping[str, Any]) -> dict[str, Any]:
    standard = game.options({}) | ({"level": None} if isinstance(game, Minotaur) else {})
    rules = standard.get("house_rules") or {}
    for key in settings:
        if key not in standard and key not in rules:
            known = ", ".join(name for name in (*standard, *rules) if name != "house_rules")
            raise MalformedError(f"{game.name.title()} has no option {key[:40]!r}. It has {known}.")
    chosen = {key: value for key, value in settings.items() if key in standard}
    if loose := {key: value for key, value in settings.items() if key in rules}:
        chosen["house_rules"] = convert(chosen.get("house_rules", {}), dict, "The house rules") | loose
    return chosen
