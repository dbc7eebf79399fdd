"""One run through a maze (M7 to M13)."""

from fractions import Fraction

import pytest

from clew.game import Event
from clew.minotaur.explorer_map import map_of
from tests.minotaur.drawn import FORK, LEGAL, after, alone, knocked_back, race, tally, walk
from tests.playing import legal, perft, play, refusal

CORRIDOR = """
    +---+---+---+---+---+---+---+---+
    | S                   M       F |
    +---+---+---+---+---+---+---+---+
"""
#: In `CORRIDOR`, this meets the minotaur with two steps left.
TO_THE_MINOTAUR = f"{walk(0, 'EEEE')}, 0 roll 3, 0 step E"

LOOP = """
    +---+---+---+---+
    |         M   F |
    +   +   +---+---+
    | S             |
    +---+---+---+---+
"""


def test_m7_you_are_shown_the_start_and_its_four_sides_and_nothing_else():
    known = map_of(after(alone(FORK)))
    assert (known.thread, known.seen, known.finish, known.minotaurs) == (("A1",), {"A1": "NE"}, None, ())


def test_m7_a_minotaur_and_the_finish_are_shown_when_you_step_on_them():
    assert map_of(after(alone(FORK), knocked_back(0))).minotaurs == ("B1",)
    assert map_of(after(alone(FORK), walk(0, "E"))).finish == "A2"


def test_m8_a_turn_begins_with_a_roll_of_a_four_sided_die():
    assert legal(alone(LOOP)) == {"0 roll 1", "0 roll 2", "0 roll 3", "0 roll 4"}
    assert "(M8)" in refusal(alone(LOOP), "0 step N")
    assert "1 to 4" in refusal(alone(LOOP), "0 roll 5")


def test_m8_a_step_goes_through_an_open_side():
    rolled = play(alone(LOOP), "0 roll 3, 0 step E, 0 step E")
    assert legal(rolled) == {"0 step E", "0 step W"}
    assert "wall on side N of A3 (M8)" in refusal(rolled, "0 step N")
    assert "wall on side S of A3 (M8)" in refusal(rolled, "0 step S")


def test_m8_you_may_double_back():
    assert play(alone(LOOP), walk(0, "EWEW")).standings() == [{"square": "A1", "knockbacks": 0, "turns": 1}]


def test_m8_you_take_every_step_even_out_of_a_dead_end():
    cornered = play(alone(LOOP), "0 roll 4, 0 step E, 0 step E, 0 step E")
    assert legal(cornered) == {"0 step W"}
    assert "every step" in refusal(cornered, "0 roll 1")


def test_m8_each_square_you_enter_shows_you_its_four_sides():
    assert map_of(after(alone(LOOP), walk(0, "NES"))).seen == {
        "A1": "NE",
        "B1": "ES",
        "B2": "ESW",
        "A2": "NEW",
    }


def test_m9_a_minotaur_stops_you_and_you_fight_at_once():
    stopped = play(alone(CORRIDOR), TO_THE_MINOTAUR)
    assert legal(stopped) == {"0 fight 1", "0 fight 2", "0 fight 3", "0 fight 4"}
    assert "(M9)" in refusal(stopped, "0 step W")


def test_m9_you_fight_on_your_last_step_too_before_the_turn_passes():
    assert legal(play(race(FORK), walk(0, "N"))) == {"0 fight 1", "0 fight 2", "0 fight 3", "0 fight 4"}


def test_m10_on_a_1_you_get_by_and_take_the_steps_you_had_left():
    run = after(alone(CORRIDOR), TO_THE_MINOTAUR, "0 fight 1")
    assert (run.square, run.stage, run.steps_left, run.knockbacks) == ("A6", "step", 2, 0)


def test_m10_with_no_steps_left_getting_by_ends_the_turn():
    assert play(race(FORK), walk(0, "N"), "0 fight 1").turn == 1


def test_m10_that_minotaur_never_stops_you_again():
    got_by = play(alone(CORRIDOR), TO_THE_MINOTAUR, "0 fight 1, 0 step W, 0 step E")
    assert after(got_by, walk(0, "WEEW")).stage == "roll"


def test_m10_another_minotaur_still_does_and_getting_by_it_leaves_both_beaten():
    drawing = """
        +---+---+---+---+
        | S   M   M   F |
        +---+---+---+---+
    """
    at_the_second = play(alone(drawing), "0 roll 3, 0 step E, 0 fight 1, 0 step E")
    assert at_the_second.runs[0].stage == "fight"
    assert after(at_the_second, "0 fight 1, 0 step W").stage == "roll"


@pytest.mark.parametrize(("face", "square"), [(2, "A4"), (3, "A3"), (4, "A2")])
def test_m11_on_2_3_or_4_you_are_knocked_back_that_far_and_the_turn_ends(face, square):
    run = after(alone(CORRIDOR), TO_THE_MINOTAUR, f"0 fight {face}")
    assert (run.square, run.stage, run.knockbacks, run.turns) == (square, "roll", 1, 2)


def test_m11_never_beyond_the_start():
    assert after(alone(FORK), walk(0, "N"), "0 fight 4").square == "A1"


@pytest.mark.parametrize(("way", "square"), [("NEE", "B1"), ("ENE", "A2")])
def test_m11_you_go_back_the_way_you_came(way, square):
    assert after(alone(LOOP), walk(0, way), "0 fight 2").square == square


def test_m11_a_dead_end_is_wound_back_in():
    met = play(alone(LOOP), walk(0, "EEE"), walk(0, "WWNE"))
    assert after(met).thread == ("A1", "A2", "B2", "B3")
    assert after(met, "0 fight 3").square == "A1"


def test_m11_a_loop_is_wound_back_in():
    met = play(alone(LOOP), walk(0, "ENWS"), walk(0, "NEE"))
    assert after(met).thread == ("A1", "B1", "B2", "B3")
    assert after(met, "0 fight 4").square == "A1"


def test_m11_a_second_knock_back_follows_the_thread_that_the_first_one_left():
    twice = after(alone(CORRIDOR), TO_THE_MINOTAUR, "0 fight 2", walk(0, "EE"), "0 fight 4")
    assert twice.thread == ("A1", "A2")


def test_m12_the_tenth_knock_back_from_any_minotaurs_still_moves_you_and_loses():
    drawing = """
        +---+---+---+---+
        | M   S   M   F |
        +---+---+---+---+
    """
    nine = play(alone(drawing), *(f"{walk(0, side)}, 0 fight 2" for side in "WEWEWEWEW"))
    assert nine.outcome is None
    ten = play(nine, walk(0, "E"), "0 fight 3")
    assert ten.standings() == [{"square": "A2", "knockbacks": 10, "turns": 10}]
    assert ten.outcome.winners == ()


def test_m13_entering_the_finish_ends_your_run_even_with_steps_left():
    finished = play(tally(FORK), "0 roll 4, 0 step E")
    assert {event.seat for event in finished.legal()} == {1}
    assert refusal(finished, "0 step W") == "Your run has ended: you found the treasure (M13)."


@pytest.mark.parametrize(("minotaurs", "percent"), [(1, 5.63), (2, 19.71), (3, 39.07), (4, 58.43)])
def test_the_chance_of_a_knock_out_by_minotaurs_that_bar_the_only_way(minotaurs, percent):
    squares = "   ".join("S" + "M  " * minotaurs + "F")
    edge = "+" + "---+" * (3 * minotaurs + 2)
    known = {}

    def chance(position):
        if position.outcome:
            return Fraction(not position.outcome.winners)
        run = position.runs[0]
        key = run.square, run.stage, run.steps_left, run.passed, run.knockbacks
        if key not in known:
            events = [Event(0, "step", "E")] if run.stage == "step" else position.legal()
            known[key] = sum(chance(position.apply(event)) for event in events) / len(events)
        return known[key]

    assert round(float(100 * chance(alone(f"{edge}\n| {squares} |\n{edge}"))), 2) == percent


@pytest.mark.parametrize(
    ("game", "drawing", "counts"),
    [
        (race, LEGAL, [4, 8, 20, 52, 148, 375, 976, 2574, 7024, 18958]),
        (race, LOOP, [4, 8, 23, 60, 166, 479, 1230, 3566, 10158]),
        (alone, LOOP, [4, 8, 23, 64, 184, 556, 1526, 4228, 12169]),
        (tally, LEGAL, [8, 48, 232, 1128, 5588, 28708]),
    ],
    ids=["race", "small race", "alone", "tally"],
)
def test_move_counts_to_a_fixed_depth(game, drawing, counts):
    start = game(drawing)
    assert [perft(start, depth + 1) for depth in range(len(counts))] == counts
