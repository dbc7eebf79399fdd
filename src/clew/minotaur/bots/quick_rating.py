"""A rough rating of a maze's difficulty, quick enough to show while it is being drawn."""

from msgspec import Struct

from clew.grid import Square
from clew.minotaur.bots.rating import guards, rate
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.maze import Maze

#: The runs times the squares, so that a rating takes about as long on any sheet.
_RUNS_TIMES_SQUARES = 24_000
_MOST_RUNS = 300


class QuickRating(Struct, frozen=True):
    """The results of the explorer bot's runs, and the minotaurs that cannot be walked round."""

    mean_turns: float | None
    knocked_out: float
    runs: int
    guards: list[Square]


def quick_rating(maze: Maze, rules: HouseRules = STANDARD_RULES) -> QuickRating:
    """Rates a maze that meets M2. The dice are the same each time, so only the drawing moves the figures."""
    rating = rate(maze, runs=min(_MOST_RUNS, _RUNS_TIMES_SQUARES // (maze.width * maze.height)), rules=rules)
    return QuickRating(rating.mean_turns, rating.knocked_out, rating.runs, guards(maze))
