"""What is agreed before a game in Python: a table's options, and the mazes that Clew draws for it."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import Struct

from clew.enigma.boards.board import BoardSet
from clew.errors import IllegalError, MalformedError
from clew.game import LEVELS, Action, Game, Match
from clew.minotaur.game import Minotaur, Options
from clew.minotaur.mazes.maze import Maze
from clew.parsing import convert

_AT_A_TABLE_ONLY = "hints", "riddles"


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
    """Unlike a table, Python may leave a seat's maze to Clew, and is dealt each maze just as it is made."""

    table: Options

    @property
    def takes_turns(self) -> bool:
        return self.table.mode == "race"

    def match(self, first: int, rng: Random) -> Match:
        return self.game.match(self.table.deal(self.players, first, lambda: self.table.new_maze(rng)))

    def filled_in(self, action: Action, rng: Random) -> Action:
        if action.verb != "design":
            return action
        maze = self.table.new_maze(rng) if action.value is None else action.value
        return Action(action.seat, "design", maze.plan if isinstance(maze, Maze) else maze)


def agree(game: Game, players: int, settings: Mapping[str, Any], who: str = "players") -> Terms:
    """The terms for some table options, among which a house rule may stand by its own name."""
    chosen = _nested(game, settings)
    if isinstance(boards := chosen.get("boards"), BoardSet):
        chosen.setdefault("rows", boards.rows)
    check_level(chosen.get("level"))
    options = game.options(chosen)
    seats = game.seats(options)
    if not isinstance(players, int) or players not in seats:
        wanted = " to ".join(dict.fromkeys((str(seats[0]), str(seats[-1]))))
        raise IllegalError(f"{game.name.title()} takes {wanted} {who}, not {players!r}.")
    if isinstance(game, Minotaur):
        return _MinotaurTerms(game, players, options, convert(options, Options, "unreadable.options"))
    return Terms(game, players, options)


def check_level(level: object) -> None:
    """Refuses a level of mazes that there is not, and names those that there are."""
    if level not in (None, *LEVELS):
        raise MalformedError(f"A level is easy, medium or hard, not {level!r}.")


def _nested(game: Game, settings: Mapping[str, Any]) -> dict[str, Any]:
    standard = {key: value for key, value in game.options({}).items() if key not in _AT_A_TABLE_ONLY}
    rules = standard.get("house_rules") or {}
    for key in settings:
        if key not in standard and key not in rules:
            known = ", ".join(name for name in (*standard, *rules) if name != "house_rules")
            raise MalformedError(f"{game.name.title()} has no option {key[:40]!r}. It has {known}.")
    chosen = {key: value for key, value in settings.items() if key in standard}
    if loose := {key: value for key, value in settings.items() if key in rules}:
        chosen["house_rules"] = convert(chosen.get("house_rules", {}), dict, "unreadable.house-rules") | loose
    return chosen
