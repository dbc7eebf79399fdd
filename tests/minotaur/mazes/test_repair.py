"""The editor's "Fix it for me"."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from clew.errors import IllegalError
from clew.game import LEVELS
from clew.grid import distance, neighbours
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.mazes.repair import repair
from tests.minotaur import drafts
from tests.minotaur.drawn import LEGAL, maze


def fixed(draft, seed=0, rules=STANDARD_RULES):
    repaired = repair(draft, rules, Random(seed))
    assert problems(repaired, rules) == []
    return repaired


def opened(draft, repaired):
    return set(draft.plan.walls) - set(repaired.plan.walls)


@st.composite
def any_draft(draw):
    size = draw(st.integers(5, 10)), draw(st.integers(5, 10))
    sheet = draw(st.sampled_from(drafts.DRAFTS))(Random(draw(st.integers())), *size)
    square = st.sampled_from(list(sheet.ways))
    return replace(
        sheet,
        start=draw(st.just(sheet.start) | square | st.none()),
        finish=draw(st.just(sheet.finish) | square | st.none()),
        minotaurs=draw(st.frozensets(square, max_size=6) | st.just(frozenset(sheet.ways))),
    )


@given(any_draft(), st.builds(HouseRules, st.booleans(), st.integers(0, 4)), st.integers())
def test_any_draft_becomes_legal_with_no_change_to_spare(draft, rules, seed):
    repaired = fixed(draft, seed, rules)
    plan = repaired.plan
    assert (plan.width, plan.height) == (draft.width, draft.height)
    assert Maze.from_plan(plan) == repaired == fixed(draft, seed, rules)
    assert draft.start in (None, plan.start)
    assert draft.finish in (None, draft.start, plan.finish)
    assert set(plan.walls) <= set(draft.plan.walls)
    assert len(plan.minotaurs) <= len(draft.minotaurs)
    for wall in opened(draft, repaired):
        assert problems(Maze.from_plan(replace(plan, walls=(*plan.walls, wall))), rules)


@pytest.mark.parametrize("kind", drafts.DRAFTS)
def test_the_longest_sheets_are_repaired_too(kind):
    for size in (32, 5), (6, 32):
        assert fixed(kind(Random(0), *size)).ways.keys() == neighbours(*size).keys()


@pytest.mark.parametrize("level", LEVELS)
def test_a_legal_maze_comes_back_unchanged(level):
    legal = new_maze(Random(0), level=level)
    assert fixed(legal) == legal


@pytest.mark.parametrize("kind", [drafts.one_route, drafts.sealed_treasure])
def test_a_nearly_legal_maze_loses_a_wall_or_two(kind):
    for seed in range(20):
        draft = kind(Random(seed), 9, 9)
        assert len(opened(draft, fixed(draft, seed))) <= 2


def test_a_start_sealed_in_a_corner_beside_the_treasure_gets_a_ring_and_three_choices():
    draft = replace(drafts.walled(Random(0), 5, 5), start="A1", finish="A2")
    assert len(opened(draft, fixed(draft))) == 7
    assert len(opened(draft, fixed(draft, rules=HouseRules(free_design=True)))) == 4


@pytest.mark.parametrize("kind", [drafts.blank, drafts.no_ends, drafts.one_route, drafts.walled])
@pytest.mark.parametrize("missing", [["start"], ["finish"], ["start", "finish"]])
def test_a_missing_end_is_put_more_than_a_roll_from_the_other(kind, missing):
    for seed in range(5):
        draft = replace(kind(Random(seed), 9, 9), **dict.fromkeys(missing))
        assert len(fixed(draft, seed).shortest_route) - 1 > 4


def test_only_the_minotaur_that_crowds_two_others_is_nudged():
    draft = replace(new_maze(Random(0)), start="I1", finish="I9", minotaurs=frozenset(["A1", "A3", "A5"]))
    (nudged,) = fixed(draft).minotaurs - {"A1", "A5"}
    assert distance(nudged, "A3") == 1


def test_a_minotaur_on_the_treasure_steps_aside():
    draft = replace(maze(LEGAL), minotaurs=frozenset(["C3"]))
    repaired = fixed(draft)
    assert [distance(square, "C3") for square in repaired.minotaurs] == [1]
    assert repaired.ways == draft.ways


@pytest.mark.parametrize("most", range(5))
def test_a_herd_is_thinned_to_the_house_limit_and_no_further(most):
    for seed in range(10):
        draft = drafts.herd(Random(seed), 5, 5)
        assert len(fixed(draft, seed, HouseRules(most_minotaurs=most)).minotaurs) == most


def test_a_sheet_that_is_too_small_gets_a_message():
    with pytest.raises(IllegalError, match="5 to 32"):
        repair(Maze.from_plan(Plan(4, 9)), STANDARD_RULES, Random(0))
