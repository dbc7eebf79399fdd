"""The expected turns of a lone player."""

from math import inf, sqrt
from random import Random
from statistics import fmean, stdev

import pytest
from msgspec.structs import replace

from clew.enigma.boards.expected_turns import expected_turns
from clew.enigma.boards.sets import shipped_set
from clew.enigma.classic.rules import Position, Setup
from clew.errors import IllegalError
from clew.game import Event
from tests.enigma.drawn import board

BOARDS = shipped_set(7).boards[:3]
LAST_STEP = board(
    """
       7
    G  o
       |
    F  o
    """,
    rows=7,
)
BARE = board(rows=7)


def test_an_exact_roll_costs_one_more_turn():
    [turns] = expected_turns([LAST_STEP], 7, "G7").turns
    assert (turns["out"], turns["G7"], turns["F7"]) == pytest.approx((0, 1, 1 + 1 / 6))


@pytest.mark.parametrize("solve", [1, 0.6, 0.001])
def test_a_swap_costs_the_riddles_that_are_missed(solve):
    found = expected_turns([BARE, LAST_STEP], 7, "G7", solve)
    assert found.turns[0]["F7"] == pytest.approx(1 / solve + 1 / 6)
    assert found.rolling[0]["F7"] == pytest.approx(1 + found.turns[0]["F7"])


def test_a_door_out_of_reach_takes_for_ever():
    assert expected_turns([BARE, LAST_STEP], 7, "G7").turns[1]["E7"] == inf
    assert expected_turns([BARE, LAST_STEP], 7, "A7").rolling[1]["G7"] == inf


def test_who_solves_no_riddle_has_only_their_own_track():
    bare, last_step = expected_turns([BARE, LAST_STEP], 7, "G7", solve=0).turns
    assert (bare["F7"], last_step["F7"]) == pytest.approx((inf, 1 + 1 / 6))


def test_answers_follow_the_order_of_the_boards():
    assert expected_turns(BOARDS, 7, "G7").turns == expected_turns(BOARDS[::-1], 7, "G7").turns[::-1]


@pytest.mark.parametrize("solve", [-0.1, 1.1, float("nan")])
def test_a_chance_is_from_0_to_1(solve):
    with pytest.raises(IllegalError, match="from 0 to 1"):
        expected_turns(BOARDS, 7, "G7", solve)


@pytest.mark.parametrize(("start", "goal"), [("A7", "G7"), ("G7", "A7")])
def test_best_play_under_the_rules_takes_the_turns_expected(start, goal):
    found, rng = expected_turns(BOARDS, 7, goal), Random(1)
    first = Position.start(Setup(players=2, rows=7, boards=BOARDS))
    first = replace(first, squares=(start, start), goals=(goal, goal))
    games = [_play_alone(first, found, rng) for _ in range(1000)]
    assert fmean(games) == pytest.approx(found.turns[0][start], abs=3 * stdev(games) / sqrt(len(games)))


def _play_alone(position, found, rng):
    """The turns that seat 0 takes to go out, when seat 1 never plays."""
    while not position.outcome:
        held, square = position.holds[0], position.squares[0]
        if position.stage == "move":
            event = "move", min(position.moves(), key=found.turns[held].get)
        elif position.stage == "riddle":
            event = ("right" if rng.random() < 0.6 else "wrong",)
        elif position.stage == "swap":
            event = "swap", min(range(3), key=lambda index: found.rolling[index][square])
        elif position.stage == "choose" and found.rolling[held][square] > found.turns[held][square]:
            event = ("ask",)
        else:
            event = "roll", rng.randint(1, 6)
        position = replace(position.apply(Event(0, *event)), turn=0)
    return position.turns_ended + 1
