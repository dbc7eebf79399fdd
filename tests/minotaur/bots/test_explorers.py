"""The bots of Minotaur."""

from random import Random

import pytest
from msgspec.structs import replace

from clew.game import LEVELS, RefereeContext
from clew.minotaur.bots.explorers import BOTS
from clew.minotaur.bots.rating import guards, rate
from clew.minotaur.classic.referee import Deal, Match
from clew.minotaur.game import Minotaur
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze
from tests.minotaur.drawn import maze, walk
from tests.minotaur.lone_runs import lone, sides_taken

#: Beyond the minotaur is an unseen square, and so is at the end of the long way round.
RING = """
    +---+---+---+---+---+
    | F       M   S     |
    +   +---+---+---+   +
    |                   |
    +---+---+---+---+---+
"""


def played(name, sheet):
    """Each fact of a run, with the squares that had been seen when it was chosen."""
    match, bot, context = lone(sheet), BOTS[name](Random(1)), RefereeContext(dice=Random(2))
    for _ in range(150):
        if not match.outcome:
            view = match.view([0])
            (fact,) = match.decide(bot.choose(view), context)
            match = match.note(fact)
            yield fact, view.maps[0].seen


def test_the_explorer_walks_to_the_nearest_unseen_square():
    corridor = maze("+-+-+-+-+-+-+\n|F     S    |\n+-+-+-+-+-+-+")
    assert sides_taken(lone(corridor)) == {"E", "W"}
    assert sides_taken(lone(corridor, walk(0, "EE"))) == {"W"}
    assert sides_taken(lone(corridor, walk(0, "WEEW"), walk(0, "W"))) == {"W"}


def test_the_explorer_walks_round_a_known_minotaur():
    assert sides_taken(lone(maze(RING), walk(0, "ESWW"), walk(0, "EENW"), walk(0, "W"), "0 fight 2")) == {"E"}


def test_the_explorer_fights_when_the_way_round_is_too_long():
    corridor = maze(f"+{'-+' * 20}\n|F M S{' ' * 34}|\n+{'-+' * 20}")
    there_and_back = [walk(0, "EEEE")] * 4 + [walk(0, "WWWW")] * 4
    assert sides_taken(lone(corridor, *there_and_back, walk(0, "W"), "0 fight 2")) == {"W"}


@pytest.mark.parametrize(("stay", "side"), [(False, "W"), (True, "E")])
def test_a_minotaur_that_was_passed_matters_only_if_minotaurs_stay(stay, side):
    turns = walk(0, "ESWW"), walk(0, "EENW"), "0 roll 2, 0 step W, 0 fight 1, 0 step E"
    assert sides_taken(lone(maze(RING), *turns, minotaurs_stay=stay)) == {side}


def test_the_explorer_heads_for_a_shown_treasure():
    assert sides_taken(lone(maze(RING), treasure_shown=True)) == {"W"}


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_plays_the_same_on_mazes_that_differ_only_in_unseen_squares(name):
    one = new_maze(Random(5), 14, 14, "medium")
    run = list(played(name, one))[:80]
    seen = run[-1][1]
    unseen = [square for square in one.ways if square not in seen and square != one.finish]
    opened = {
        square: {side: to for side, to in beside.items() if to in unseen} if square in unseen else {}
        for square, beside in Maze.from_plan(replace(one.plan, walls=())).ways.items()
    }
    other = replace(
        one,
        ways={square: {**one.ways[square], **opened[square]} for square in one.ways},
        finish=unseen[0],
        minotaurs=one.minotaurs.intersection(seen) | {unseen[-1]},
    )
    assert len(run) == 80
    assert list(played(name, other))[:80] == run


def test_the_novice_is_slower_than_the_explorer_and_far_quicker_than_chance():
    mazes = [new_maze(Random(seed), 7, 7, rules=HouseRules(most_minotaurs=0)) for seed in range(12)]
    turns = {name: sum(rate(sheet, BOTS[name], runs=15).mean_turns for sheet in mazes) for name in BOTS}
    assert 1.1 * turns["explorer"] < turns["novice"] < turns["random"] / 2


@pytest.mark.parametrize(("level", "number"), list(zip(LEVELS, (0, 2, 3), strict=True)))
def test_a_tables_bot_draws_at_its_level_and_by_the_house_rules(level, number):
    rules = HouseRules(most_minotaurs=3)
    view = Match.start(Deal(2, 0, "race", 7, 11, rules)).view([1])
    drawn = Maze.from_plan(Minotaur().bot(level, Random(0)).choose(view).value)
    assert (drawn.width, drawn.height, problems(drawn, rules), len(guards(drawn))) == (7, 11, [], number)
