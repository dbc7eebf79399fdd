"""How hard a maze is, measured by letting a bot run it."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from clew.errors import IllegalError
from clew.game import Action, Bot
from clew.grid import Square, locate
from clew.minotaur.bots.explorers import Explorer
from clew.minotaur.classic.view import View
from clew.minotaur.die import FACES
from clew.minotaur.explorer_map import map_of
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.design_rules import end_problems
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.run import Run

#: A run that is still under way after this many turns is cut off.
TURN_CAP = 2_000


class Rating(Struct, frozen=True):
    """The results of a bot's runs through one maze."""

    mean_turns: float | None  #: Of the runs that finished. None if none did.
    knocked_out: float  #: The share of all runs, with those that met the house's turn limit.
    runs: int
    capped: int  #: How many were cut off at `TURN_CAP`, neither finished nor knocked out.


def rate(
    maze: Maze,
    make_bot: Callable[[Random], Bot] = Explorer,
    runs: int = 1_000,
    seed: int = 0,
    rules: HouseRules = STANDARD_RULES,
    progress: Callable[[int], None] | None = None,
) -> Rating:
    """Lets a bot run a maze alone, knowing nothing of it each time. Any maze that meets M2 will do.

    `progress` is told after each event how many runs have ended. It may raise an error to stop the rating.
    """
    if runs < 1:
        raise IllegalError("minotaur.too-few-runs", runs=runs)
    if found := end_problems(maze):
        raise found[0].error()
    dice, bot_rng = Random(f"{seed} dice"), Random(f"{seed} bot")
    finished = turns = capped = 0
    for ended in range(runs):
        for run in run_alone(maze, rules, make_bot(bot_rng), lambda _: dice.choice(FACES)):  # noqa: B007
            if progress:
                progress(ended)
        capped += run.under_way
        if run.stage == "finished":
            finished += 1
            turns += run.turns
    return Rating(turns / finished if finished else None, (runs - finished - capped) / runs, runs, capped)


def guards(maze: Maze) -> list[Square]:
    """The minotaurs that cannot be walked round: every route to the treasure passes each of them."""
    return sorted(maze.minotaurs.intersection(_unavoidable_squares(maze)), key=locate)


def _unavoidable_squares(maze: Maze) -> Iterator[Square]:
    """The squares between the ends of the shortest route that no detour from an earlier one gets past."""
    route = maze.shortest_route or ()
    steps_to = {square: steps for steps, square in enumerate(route)}
    seen, farthest = set(route), 0
    for steps, square in enumerate(route[:-1]):
        if steps and farthest == steps:
            yield square
        detour = [square]
        for here in detour:
            for onward in maze.ways[here].values():
                farthest = max(farthest, steps_to.get(onward, 0))
                if onward not in seen:
                    seen.add(onward)
                    detour.append(onward)


def run_alone(maze: Maze, rules: HouseRules, bot: Bot, roll: Callable[[Run], int]) -> Iterator[Run]:
    """Plays a bot through a maze, and yields the run after each event. It is cut off at `TURN_CAP`."""
    run = Run.start(maze, rules)
    view = View(0, (), (), None, "tally", maze.width, maze.height, rules, (False,), None, (), (None,))
    while True:
        if run.stage == "step":
            view = replace(view, actions=_steps(run.seen[run.square]), maps=(map_of(run),))
            run = run.stepped(bot.choose(view).value)
        elif run.stage == "fight":
            run = run.fought(roll(run))
        elif run.stage == "roll" and run.turns < TURN_CAP:
            run = run.rolled(roll(run))
        else:
            return
        yield run


@cache
def _steps(open_sides: str) -> tuple[Action, ...]:
    return tuple(Action(0, "step", side) for side in open_sides)
