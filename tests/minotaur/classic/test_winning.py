"""Races, tallies and resigning (M14, M15 and B1)."""

import pytest

from clew.errors import IllegalError
from clew.minotaur.classic.rules import Position
from tests.minotaur.drawn import FORK, alone, knocked_back, maze, race, tally, walk
from tests.playing import play, refusal


def seats_to_play(position):
    return {event.seat for event in position.legal()}


def finishes(seat, turns=1):
    return ", ".join([*[knocked_back(seat)] * (turns - 1), walk(seat, "E")])


def is_knocked_out(seat):
    return ", ".join([knocked_back(seat)] * 10)


@pytest.mark.parametrize("first", [0, 1])
def test_m14_in_a_race_players_take_turns(first):
    start = race(FORK, first)
    assert seats_to_play(start) == {first}
    assert "(M14)" in refusal(start, f"{1 - first} roll 1")
    assert seats_to_play(play(start, knocked_back(first))) == {1 - first}


def test_m14_the_first_to_the_finish_wins_and_the_other_gets_no_last_turn():
    won = play(race(FORK), finishes(0))
    assert (won.outcome.winners, won.legal()) == ((0,), ())


def test_m14_if_one_is_knocked_out_the_other_wins_at_once():
    ended = play(race(FORK), *[knocked_back(0), knocked_back(1)] * 9, knocked_back(0))
    assert ended.outcome.winners == (1,)


def test_each_seat_explores_its_own_maze():
    mirrored = """
        +---+---+
        | F |   |
        +   +---+
        | S   M |
        +---+---+
    """
    start = Position.start([maze(FORK), maze(mirrored)])
    assert play(start, knocked_back(0), walk(1, "N")).outcome.winners == (1,)


def test_m15_in_a_tally_each_runs_at_their_own_pace():
    mixed = play(tally(FORK), "1 roll 1, 0 roll 2, 1 step N, 0 step N, 1 fight 2", knocked_back(1))
    assert (seats_to_play(mixed), mixed.turns) == ({0, 1}, (1, 2))


def test_m15_each_roll_to_move_is_a_turn_and_a_fight_is_not():
    assert play(tally(FORK), "0 roll 2, 0 step N, 0 fight 1, 0 step S").turns == (1, 0)


def test_m15_the_game_goes_on_until_both_runs_have_ended():
    assert play(tally(FORK), finishes(0), knocked_back(1), knocked_back(1)).outcome is None
    assert play(tally(FORK), is_knocked_out(0)).outcome is None


def test_m15_fewer_turns_wins_whoever_finished_first():
    assert play(tally(FORK), finishes(0, turns=3), finishes(1, turns=2)).outcome.winners == (1,)
    assert play(tally(FORK), finishes(0, turns=2), finishes(1, turns=3)).outcome.winners == (0,)


def test_m15_finishing_beats_being_knocked_out_however_long_it_took():
    dawdles = [walk(1, "N"), "1 fight 1", *[walk(1, "SN")] * 10, walk(1, "SE")]
    ended = play(tally(FORK), is_knocked_out(0), *dawdles)
    assert (ended.turns, ended.outcome.winners) == ((10, 12), (1,))


def test_m15_equal_turns_is_a_draw():
    assert play(tally(FORK), finishes(0, turns=2), finishes(1, turns=2)).outcome.winners == ()


def test_m15_two_knock_outs_is_a_draw():
    assert play(tally(FORK), is_knocked_out(0), is_knocked_out(1)).outcome.winners == ()


def test_m15_one_player_may_run_alone_and_wins_by_finishing():
    assert play(alone(FORK), finishes(0, turns=10)).outcome.winners == (0,)
    assert play(alone(FORK), is_knocked_out(0)).outcome.winners == ()


@pytest.mark.parametrize(("mode", "mazes"), [("race", 1), ("race", 3), ("tally", 0), ("tally", 3)])
def test_a_race_is_for_two_and_a_tally_for_one_or_two(mode, mazes):
    with pytest.raises(IllegalError, match=r"M1[45]"):
        Position.start([maze(FORK)] * mazes, mode)


@pytest.mark.parametrize("resigner", [0, 1])
@pytest.mark.parametrize("so_far", [(), ("0 roll 2",), ("0 roll 2, 0 step N",)])
def test_b1_either_racer_may_resign_at_any_time_and_loses(resigner, so_far):
    assert play(race(FORK), *so_far, f"{resigner} resign").outcome.winners == (1 - resigner,)


def test_b1_in_a_tally_resigning_ends_the_run_as_a_knock_out_would():
    resigned = play(tally(FORK), "0 resign")
    assert (resigned.outcome, seats_to_play(resigned)) == (None, {1})
    assert play(resigned, finishes(1)).outcome.winners == (1,)
    assert play(resigned, is_knocked_out(1)).outcome.winners == ()


def test_b1_a_lone_player_may_resign():
    assert play(alone(FORK), "0 resign").outcome.winners == ()
