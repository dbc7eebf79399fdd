"""The exact chances in a game of two."""

from math import sqrt
from random import Random

import pytest
from msgspec.structs import replace

from clew.enigma.analysis import solver
from clew.enigma.analysis.forecast import TwoPlayerForecast, forecast_for
from clew.enigma.analysis.solver import Skill
from clew.enigma.boards.sets import shipped_set
from clew.enigma.classic.rules import Position, Setup
from clew.errors import IllegalError
from clew.game import Event
from tests.enigma.analysis.slow_solver import slow_odds
from tests.enigma.drawn import position
from tests.playing import play

BOARDS = shipped_set(7).boards[:3]
START = Position.start(Setup(players=2, rows=7, boards=BOARDS))

#: Three squares that take two boards to get out of, and a board with no track at all.
LOWER = """
       7
    F  o
       |
    E  o
"""
UPPER = """
       7
    G  o
       |
    F  o
"""


def chance(at, solve=0.6, with_clue=0):
    return TwoPlayerForecast(at.began, Skill(solve, with_clue)).by_seat(at)[0]


@pytest.mark.parametrize(("solve", "with_clue"), [(0.6, 0), (0.3, 0.5), (1, 0), (0.09, 0.3), (0, 0.3)])
def test_it_agrees_with_a_plain_solver_at_every_stage(solve, with_clue):
    start = position(LOWER, UPPER, rows=7)
    expected = slow_odds(start, ["E7", "F7", "G7"], solve, with_clue)
    duel = TwoPlayerForecast(start.began, Skill(solve, with_clue))
    assert {(at.stage, at.clued) for at in expected} >= {("riddle", True), ("swap", True), ("roll", False)}
    assert max(abs(duel.by_seat(at)[0] - value) for at, value in expected.items()) < 0.0005


@pytest.mark.parametrize(("solve", "with_clue"), [(0.6, 0), (0.3, 0.6)])
def test_perfect_players_win_as_often_as_it_says(solve, with_clue):
    rng, games = Random(1), 1000
    duel = TwoPlayerForecast(START.began, Skill(solve, with_clue))
    won = sum(_perfect_game(duel, rng).winners == (0,) for _ in range(games))
    assert won / games == pytest.approx(duel.by_seat(START)[0], abs=3 * sqrt(0.25 / games))


def _perfect_game(duel, rng):
    at = START
    while not at.outcome:
        if at.stage == "riddle":
            right, miss = (duel.skill.with_clue, "wrong") if at.clued else (duel.skill.solve, "clue")
            verb, value = "right" if rng.random() < right else miss, None
        else:
            options = duel.options(at)
            best = max(options, key=options.get)
            verb, value = best.verb, rng.randint(1, 6) if best.verb == "roll" else best.value
        at = at.apply(Event(at.turn, verb, value))
    return at.outcome


@pytest.mark.parametrize("solve", [0.6, 0.02, 1e-12])
def test_a_player_who_is_cut_off_from_the_door_loses_however_long_it_takes(solve):
    at = replace(position("7", "7", UPPER, rows=7), squares=("F7", "A7"))
    assert chance(at, solve) == pytest.approx(1, abs=0.0001)


def test_without_riddles_it_is_a_race_along_the_last_track():
    at = replace(position(UPPER, UPPER, rows=7), squares=("F7", "F7"))
    assert chance(at, solve=0) == pytest.approx(5 / 6 + 1 / 6 * 1 / 6, abs=1e-5)


def test_the_rarest_solvers_have_nearly_the_odds_of_rare_ones():
    assert chance(START, 1e-9) == pytest.approx(chance(START, 1e-4), abs=0.0005)
    assert chance(START, 0.02) == pytest.approx(0.6461, abs=0.0002)


def test_players_who_can_block_each_other_for_ever_have_half_each():
    assert chance(START, solve=0, with_clue=1) == pytest.approx(0.5, abs=0.0001)


def test_sweeps_that_do_not_settle_give_no_figure(monkeypatch):
    monkeypatch.setattr(solver, "_MOST_SWEEPS", 3)
    with pytest.raises(IllegalError, match="block each other too long"):
        chance(START, 0.123)


def test_the_order_of_the_boards_changes_nothing():
    mirrored = Position.start(Setup(players=2, first=1, rows=7, boards=(BOARDS[1], BOARDS[0], BOARDS[2])))
    assert chance(mirrored) == pytest.approx(1 - chance(START))


def test_a_finished_game_is_certain():
    assert forecast_for(START, Skill(0.6)).by_seat(play(START, "0 ask, 0 resign")) == [0, 1]
