"""What a maze must be (M1 to M6), and the house rules that change it."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from clew.errors import IllegalError
from clew.games import GAMES
from clew.grid import neighbours
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.design_rules import forced_steps, problems
from clew.minotaur.mazes.maze import Maze, ways_between
from clew.minotaur.mazes.plan import Plan
from tests.minotaur.drawn import LEGAL, maze


def codes(drawn, **house_rules):
    found = problems(maze(drawn) if isinstance(drawn, str) else drawn, HouseRules(**house_rules))
    return sorted(problem.code for problem in found)


def hall(*minotaurs, width=9, height=9):
    """A sheet with no inner walls, the start on A1 and the treasure on B2."""
    return Maze(width, height, ways_between(width, height, ()), "A1", "B2", frozenset(minotaurs))


def test_a_maze_that_meets_every_rule_has_no_problems():
    assert codes(LEGAL) == []


def test_m1_the_sheet_has_nine_by_nine_squares_unless_the_table_chooses():
    options = GAMES["minotaur"].options({})
    assert (options["width"], options["height"]) == (9, 9)


@pytest.mark.parametrize(("width", "height"), [(5, 5), (5, 32), (32, 5), (32, 32)])
def test_m1_each_side_may_be_5_to_32_squares(width, height):
    assert codes(hall(width=width, height=height)) == []


@pytest.mark.parametrize(("width", "height"), [(4, 5), (5, 4), (33, 9), (9, 33)])
def test_m1_no_other_size_will_do(width, height):
    assert codes(hall(width=width, height=height)) == ["size"]
    with pytest.raises(IllegalError, match="M1"):
        GAMES["minotaur"].options({"width": width, "height": height})


def test_m1_the_edge_is_all_wall():
    assert [hall().open_sides(corner) for corner in ("A1", "A9", "I1", "I9")] == ["NE", "NW", "ES", "SW"]


def test_m2_a_maze_has_a_start_and_a_finish():
    assert codes(LEGAL.replace("S", " ")) == ["no-start"]
    assert codes(LEGAL.replace("F", " ")) == ["no-finish"]
    assert codes(LEGAL.replace("S", " ").replace("F", " ")) == ["no-finish", "no-start"]


def test_m2_they_are_on_different_squares():
    assert codes(replace(hall(), finish="A1")) == ["no-finish"]


WALLED_OFF = """
    +---+---+---+---+---+
    |               | {} |
    +   +   +   +   +---+
    |                   |
    +   +   +   +   +   +
    |         {}         |
    +   +   +   +   +   +
    |                   |
    +   +   +   +   +   +
    | S                 |
    +---+---+---+---+---+
"""


def test_m2_the_finish_can_be_reached():
    assert codes(WALLED_OFF.format("F", " ")) == ["unreachable"]


def test_m2_other_squares_may_be_walled_off():
    assert codes(WALLED_OFF.format(" ", "F")) == []


LOOPS_BESIDE_THE_ROUTE = """
    +---+---+---+---+---+
    |                   |
    +   +   +   +   +   +
    |                   |
    +   +   +   +   +   +
    |                   |
    +   +   +   +   +   +
    |                   |
    +---+---+   +---+---+
    | S               F |
    +---+---+---+---+---+
"""


def test_m3_a_loop_that_comes_back_to_the_same_square_is_not_a_second_route():
    assert codes(LOOPS_BESIDE_THE_ROUTE) == ["one-route"]


A_TOKEN_LOOP = """
    +---+---+---+---+---+
    |                   |
    +   +   +   +   +   +
    |                   |
    +   +   +   +   +   +
    |                   |
    +   +   +   +   +   +
    |                   |
    +---+   +   +---+---+
    | S               F |
    +---+---+---+---+---+
"""


def test_m4_three_forced_steps_in_four_are_too_many():
    assert forced_steps(maze(A_TOKEN_LOOP)) == [("A1", "A2"), ("A3", "A4"), ("A4", "A5")]
    assert codes(A_TOKEN_LOOP) == ["mostly-forced"]


def test_m4_exactly_two_thirds_may_be_forced():
    assert codes(A_TOKEN_LOOP.replace("    F", "F    ")) == []


TWO_CHOICES = """
    +---+---+---+---+---+
    |                 F |
    +   +---+   +---+   +
    |   |   |   |   |   |
    +   +   +---+   +   +
    |   |           |   |
    +   +   +---+   +   +
    |   |   |   |   |   |
    +   +---+   +---+   +
    | S                 |
    +---+---+---+---+---+
"""


def test_m4_two_squares_with_a_choice_are_too_few_and_those_walled_off_do_not_count():
    (problem,) = problems(maze(TWO_CHOICES))
    assert (problem.code, set(problem.squares)) == ("few-choices", {"A3", "E3"})


def test_m4_three_are_enough_even_if_they_lie_beyond_the_finish():
    drawing = """
        +---+---+---+---+---+
        |                   |
        +---+---+---+---+   +
        |                   |
        +---+---+---+---+   +
        |                   |
        +---+---+---+---+   +
        |     F             |
        +   +   +---+---+---+
        | S     |           |
        +---+---+---+---+---+
    """
    assert codes(drawing) == []


def routes(drawn, route):
    """Every way to go on to the finish that visits no square twice, as its steps."""
    if route[-1] == drawn.finish:
        yield set(pairwise(route))
        return
    for onward in drawn.ways[route[-1]].values():
        if onward not in route:
            yield from routes(drawn, [*route, onward])


def test_m3_and_m4_agree_with_a_list_of_every_route():
    rng, verdicts = Random(0), set()
    for _ in range(600):
        width, height, density = rng.randint(2, 5), rng.randint(2, 4), rng.uniform(0.1, 0.45)
        grid = neighbours(width, height)
        sides = [(square, beside[side]) for square, beside in grid.items() for side in "NE" if side in beside]
        walls = tuple(side for side in sides if rng.random() < density)
        drawn = Maze.from_plan(Plan(width, height, walls, *rng.sample(list(grid), 2)))

        every = list(routes(drawn, [drawn.start]))
        forced = set.intersection(*every) if every else set()
        if len(every) < 2:
            expected = {"one-route" if every else "unreachable"}
        else:
            expected = {"mostly-forced"} if len(forced) / min(map(len, every)) > 2 / 3 else set()

        assert set(forced_steps(drawn)) == forced, drawn.plan
        assert set(codes(drawn)) - {"size", "few-choices"} == expected, drawn.plan
        verdicts.add(frozenset(expected))
    assert len(verdicts) == 4


SPREAD_OUT = ("A5", "E1", "E5", "I1", "I9")


def test_m5_a_maze_has_at_most_four_minotaurs():
    assert codes(hall(*SPREAD_OUT[:4])) == []
    assert codes(hall(*SPREAD_OUT)) == ["too-many-minotaurs"]


@pytest.mark.parametrize("square", ["A1", "B2"])
def test_m5_no_minotaur_stands_on_the_start_or_the_finish(square):
    assert codes(hall(square)) == ["minotaur-on-end"]


def test_m6_two_minotaurs_are_at_least_three_steps_apart():
    too_close = """
        . . x . .
        . x x x .
        x x M x x
        . x x x .
        . . x . .
    """
    for row, line in zip("GFEDC", too_close.strip().splitlines(), strict=True):
        for column, mark in enumerate(line.split(), start=3):
            assert codes(hall("E5", f"{row}{column}")) == (["minotaurs-too-close"] if mark == "x" else [])


def test_m6_a_wall_between_two_minotaurs_does_not_part_them():
    drawing = """
        +---+---+---+---+---+
        |       |           |
        +   +   +   +   +   +
        |     M | M         |
        +   +   +   +   +   +
        |       |           |
        +   +   +   +   +   +
        |       |           |
        +   +   +   +   +   +
        | S   F             |
        +---+---+---+---+---+
    """
    assert codes(drawing) == ["minotaurs-too-close"]


def test_every_problem_that_applies_is_given_and_cites_its_rule():
    drawing = """
        +---+---+---+---+
        | M   M   M   F |
        +   +---+---+---+
        | M   M   S     |
        +---+---+---+---+
    """
    assert {problem.code: problem.message[-4:-2] for problem in problems(maze(drawing))} == {
        "size": "M1",
        "one-route": "M3",
        "few-choices": "M4",
        "too-many-minotaurs": "M5",
        "minotaurs-too-close": "M6",
    }


def test_free_design_waives_m4():
    assert codes(A_TOKEN_LOOP, free_design=True) == codes(TWO_CHOICES, free_design=True) == []


def test_free_design_still_asks_for_a_second_route():
    assert codes(LOOPS_BESIDE_THE_ROUTE, free_design=True) == ["one-route"]


@pytest.mark.parametrize("most", range(5))
def test_most_minotaurs_changes_the_limit_of_m5(most):
    assert codes(hall(*SPREAD_OUT[:most]), most_minotaurs=most) == []
    assert codes(hall(*SPREAD_OUT[: most + 1]), most_minotaurs=most) == ["too-many-minotaurs"]


def test_m6_every_pair_that_is_too_close_is_named():
    crowded = Maze.from_plan(Plan(5, 5, (), "A1", "E5", ("C1", "C2", "C3")))
    (problem,) = problems(crowded)
    assert problem.message.endswith("closer: C1 and C2; C1 and C3; C2 and C3 (M6).")
