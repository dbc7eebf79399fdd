"""Checking a solution, stars and hints."""

import pytest

from clew.enigma.puzzles.puzzle import MOST_SWAPS, Puzzle, PuzzleSwap, best_way, check_solution, hint
from clew.errors import IllegalError
from tests.enigma.drawn import LADDER, board

PUZZLE = Puzzle(rows=7, boards=tuple(board(drawing, 7) for drawing in LADDER), par=1)
THERE_AND_BACK = "A7 1, A7 0, "


def swaps(text):
    return [PuzzleSwap(swap.split()[0], int(swap.split()[1])) for swap in text.split(", ") if swap]


@pytest.mark.parametrize(
    ("made", "hints", "stars"),
    [
        ("D7 1", 0, 3),
        ("D7 2, F7 1", 0, 2),
        (THERE_AND_BACK + "D7 1", 0, 2),
        (THERE_AND_BACK + "D7 2, F7 1", 0, 1),
        ("D7 1", 1, 2),
        ("D7 2, F7 1", 5, 0),
    ],
)
def test_par_is_worth_three_stars_and_each_hint_costs_one(made, hints, stars):
    assert check_solution(PUZZLE, swaps(made), hints).stars == stars


@pytest.mark.parametrize(
    ("made", "code"),
    [
        ("", "not-out"),
        ("A7 1", "not-out"),
        ("G7 1", "off-track"),
        ("nowhere 1", "off-track"),
        ("D7 0", "not-another-board"),
        ("D7 3", "not-another-board"),
        ("D7 -2", "not-another-board"),
        (THERE_AND_BACK * MOST_SWAPS, "too-many-swaps"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_solution_is_refused(made, code):
    with pytest.raises(IllegalError) as refusal:
        check_solution(PUZZLE, swaps(made))
    assert refusal.value.code == f"puzzle.{code}"


def test_a_hint_starts_from_where_the_player_stands_and_says_where_par_was_lost():
    assert hint(PUZZLE, []).undo_for_par == 0
    astray = hint(PUZZLE, swaps("A7 1"))
    assert (astray.swaps_left, astray.undo_for_par) == (2, 1)
    assert hint(PUZZLE, [*swaps("A7 1"), astray.swap]).swaps_left == 1


def test_no_hint_is_given_on_the_last_track():
    with pytest.raises(IllegalError, match="already leads"):
        hint(PUZZLE, swaps("D7 1"))


def test_the_best_way_runs_from_door_to_door():
    legs = [(leg.board, " ".join(leg.squares)) for leg in best_way(PUZZLE)]
    assert legs == [(0, "A7 B7 C7 D7"), (1, "D7 E7 F7 G7")]
