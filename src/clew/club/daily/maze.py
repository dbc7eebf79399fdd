"""Draws a daily maze: a short one with the glint and shared dice, in which choices decide the score."""

from random import Random
from statistics import mean

from msgspec.structs import replace

from clew.game import Bot
from clew.minotaur.bots.explorers import Explorer
from clew.minotaur.bots.rating import guards, run_alone
from clew.minotaur.classic.referee import Deal
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.run import Run

SIZE = 7
_STEPS_TO_THE_TREASURE = range(12, 21)
_FEWEST_FORKS = 4
_PARS = range(8, 17)
_RUNS_FOR_PAR = 20


def new_daily_maze(seed: int) -> tuple[Deal, int]:
    """A maze with its dice, and its par: the turns that the explorer bot takes on average with those dice."""
    rng = Random(seed)
    while True:
        maze = new_maze(rng, SIZE, SIZE)
        if not _is_short_and_full_of_choices(maze):
            continue
        deal = replace(Deal.alone(maze, glint=True), dice_secret=f"{rng.getrandbits(128):x}")
        runs = [_last_of_run(maze, deal, Explorer(rng)) for _ in range(_RUNS_FOR_PAR)]
        par = round(mean(run.turns for run in runs))
        if par in _PARS and all(run.stage == "finished" for run in runs):
            return deal, par


def _is_short_and_full_of_choices(maze: Maze) -> bool:
    """A minotaur that nobody can walk round would leave the day to the dice."""
    route = (maze.shortest_route or ())[:-1]
    forks = sum(len(maze.ways[square]) > 2 for square in route)
    return len(route) in _STEPS_TO_THE_TREASURE and forks >= _FEWEST_FORKS and not guards(maze)


def _last_of_run(maze: Maze, deal: Deal, bot: Bot) -> Run:
    *_, run = run_alone(maze, deal.house_rules, bot, deal.shared_face)
    return run
