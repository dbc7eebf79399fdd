"""Generated mazes."""

from random import Random
from statistics import mean

import pytest

from clew.errors import IllegalError
from clew.game import LEVELS
from clew.grid import locate
from clew.minotaur.bots.rating import guards, rate
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import SIZES

ANY_LEVEL = (None, *LEVELS)


def test_every_width_and_height_gives_a_legal_maze():
    rng = Random(0)
    for side in SIZES:
        for size in (side, side), (side, 5), (rng.choice(SIZES), side):
            maze = new_maze(rng, *size, rng.choice(ANY_LEVEL))
            assert ((maze.width, maze.height), problems(maze)) == (size, [])


@pytest.mark.parametrize("size", [(4, 9), (9, 33), (0, 0), (-1, 5)])
def test_other_sizes_get_a_message(size):
    with pytest.raises(IllegalError, match="5 to 32"):
        new_maze(Random(0), *size)


@pytest.mark.parametrize("level", ANY_LEVEL)
@pytest.mark.parametrize("most", range(5))
def test_a_maze_keeps_to_the_house_limit_on_minotaurs(level, most):
    rules = HouseRules(most_minotaurs=most)
    for size in (5, 5), (9, 9):
        maze = new_maze(Random(most), *size, level, rules)
        assert problems(maze, rules) == []
        assert bool(maze.minotaurs) == bool(most)


@pytest.mark.parametrize("level", ANY_LEVEL)
def test_a_seed_fixes_the_whole_maze(level):
    one, again, other = (new_maze(Random(seed), level=level) for seed in (1, 1, 2))
    assert one == again != other


@pytest.mark.parametrize(("level", "number"), [("easy", 0), ("medium", 2), ("hard", 4)])
def test_a_level_fixes_how_many_minotaurs_cannot_be_walked_round(level, number):
    rng = Random(0)
    assert {len(guards(new_maze(rng, *size, level))) for size in [(9, 9)] * 20 + [(5, 5), (5, 20)]} == {
        number
    }


def test_knock_outs_fall_in_each_levels_band_and_the_turns_rise():
    bands = {"easy": (0, 0.05), "medium": (0.10, 0.25), "hard": (0.5, 1)}
    turns = []
    for level, (least, most) in bands.items():
        ratings = [rate(new_maze(Random(seed), level=level), runs=30, seed=seed) for seed in range(20)]
        assert least <= mean(rating.knocked_out for rating in ratings) <= most
        turns.append(mean(rating.mean_turns for rating in ratings))
    assert turns == sorted(turns)


@pytest.mark.parametrize("level", ANY_LEVEL)
def test_the_treasure_has_no_tell_and_there_are_dead_ends_to_tempt(level):
    mazes = [new_maze(Random(seed), level=level) for seed in range(100)]
    assert 0.03 < mean(len(maze.ways[maze.finish]) == 1 for maze in mazes) < 0.3
    assert mean(set(locate(maze.finish)) <= {0, 8} for maze in mazes) < 0.2
    assert mean(list(maze.reach(maze.start))[-1] == maze.finish for maze in mazes) < 0.15
    assert len({maze.finish for maze in mazes}) > 45
    for maze in mazes:
        assert len(maze.reach(maze.start)) == 81
        assert len(maze.shortest_route) - 1 > 4
        assert sum(len(sides) == 1 for sides in maze.ways.values()) >= 4
