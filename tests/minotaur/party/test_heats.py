"""The rules of a party of Minotaur (P3, P12, P13 and P15)."""

import pytest

from clew.errors import IllegalError, MalformedError
from clew.game import Event, Outcome
from tests.minotaur.drawn import walk
from tests.minotaur.party.parties import GAME, in_turns, start
from tests.playing import legal, play, refusal

#: The treasure is one step east, and there is room to waste time in the north.
NOOK = """
    +---+---+
    |   |   |
    +   +---+
    | S   F |
    +---+---+
"""
#: A minotaur bars the only way.
GUARDED = """
    +---+---+---+---+
    | S   M       F |
    +---+---+---+---+
"""
#: East takes two steps, north four, and west leads nowhere.
RING = """
    +---+---+---+---+
    |   |           |
    +---+   +---+   +
    |     S       F |
    +---+---+---+---+
"""


def on_ones(seat, steps):
    return ", ".join(walk(seat, side) for side in steps)


def test_p12_everyone_but_the_designer_runs_at_once():
    position = start(NOOK, 3)
    assert legal(position) == {f"{seat} roll {face}" for seat in (1, 2) for face in (1, 2, 3, 4)}
    assert "does not run their own maze (P12)" in refusal(position, "0 roll 1")


def test_p12_everyone_runs_one_of_clews_mazes():
    assert start(NOOK, 3, [None]).running == [0, 1, 2]


def test_p12_each_runs_at_their_own_pace():
    position = play(start(NOOK, 3), "2 roll 1", in_turns(1, 5), "2 step N")
    assert (position.turns, position.running) == ((0, 5, 1), [2])
    assert "has ended (P12)" in refusal(position, "1 roll 1")


def test_p12_a_run_ends_unfinished_at_the_turn_limit():
    position = play(start(NOOK, 3, turn_limit=2), on_ones(1, "NS"))
    assert (position.runs[1].stage, position.running) == ("out-of-turns", [2])


def test_p12_the_treasure_counts_on_the_last_turn_allowed():
    assert play(start(NOOK, 3, turn_limit=3), in_turns(1, 3)).runs[1].stage == "finished"


@pytest.mark.parametrize("so_far", ["1 roll 1", "1 roll 3, 1 step E", f"{walk(1, 'E')}, 1 fight 2"])
def test_p12_a_run_ends_unfinished_at_the_clock_whatever_it_was_doing(so_far):
    position = play(start(GUARDED, 3), so_far, "1 time")
    assert (position.runs[1].stage, position.running) == ("out-of-time", [2])
    assert "has ended" in refusal(position, "1 time")


def test_p12_there_is_a_heat_for_each_maze_once_the_one_before_is_over():
    position = play(start(NOOK, 3, [2, 0]), in_turns(0, 1))
    assert "once every run has ended (P12)" in refusal(position, "0 next")
    position = play(position, "1 time")
    assert legal(position) == {"0 next"}
    position = play(position, "0 next")
    assert (position.running, position.runs[1].turns, position.outcome) == ([1, 2], 0, None)


def test_p13_everyones_nth_roll_is_the_same():
    position = play(start(NOOK, 3), walk(1, "NS"), walk(1, "N"), "2 roll 2, 2 step N, 2 step S")
    assert position.legal_for(2) == (Event(2, "roll", 1),)
    assert "same faces (P13)" in refusal(position, "2 roll 4")


def test_p13_whoever_is_ahead_rolls_for_all():
    position = play(start(NOOK, 3), walk(1, "NS"), walk(2, "NS"), "2 roll 4")
    assert position.legal_for(1) == (Event(1, "roll", 4),)


def test_p13_everyones_nth_fight_is_the_same_in_whichever_turn_it_comes():
    ambush = """
        +---+---+---+---+
        |     S   M   F |
        +---+---+---+---+
    """
    position = play(start(ambush, 3), walk(1, "E"), "1 fight 3", walk(1, "E"), "1 fight 1", on_ones(2, "WEE"))
    assert position.legal_for(2) == (Event(2, "fight", 3),)
    assert play(position, "2 fight 3", on_ones(2, "E")).legal_for(2) == (Event(2, "fight", 1),)


def test_p13_a_fight_that_is_won_counts_so_the_next_has_the_next_face():
    two_guards = """
        +---+---+---+---+
        | S   M   M   F |
        +---+---+---+---+
    """
    first = f"{walk(1, 'E')}, 1 fight 1, {walk(2, 'E')}, 2 fight 1"
    position = play(start(two_guards, 3), first, walk(1, "E"), "1 fight 3", walk(2, "E"))
    assert position.legal_for(2) == (Event(2, "fight", 3),)


def test_p13_each_heat_has_dice_of_its_own():
    position = play(start(GUARDED, 3, [0, 1]), walk(2, "E"), "2 fight 2, 1 time, 2 time, 0 next")
    assert len(position.legal_for(2)) == len(play(position, walk(2, "E")).legal_for(2)) == 4


def test_p15_a_runner_scores_100_times_the_fewest_turns_over_their_own_and_the_unfinished_nothing():
    position = play(start(NOOK, 4, [None]), in_turns(0, 3), in_turns(1, 5), in_turns(2, 7), "3 time")
    assert position.points == (100, 60, 43, 0)


def test_p15_the_designer_scores_the_mean_and_50_times_the_share_who_scored_under_50():
    position = play(start(NOOK, 5), in_turns(1, 3), in_turns(2, 5), in_turns(3, 15), "4 time")
    assert position.points == (45 + 25, 100, 60, 20, 0)


def test_p15_the_fewest_turns_are_those_of_a_run_that_reached_the_treasure():
    assert play(start(NOOK, 3), in_turns(1, 5), walk(2, "N"), "2 time").points == (75, 100, 0)


def test_p15_exactly_50_is_not_under_50():
    assert play(start(RING, 3), on_ones(1, "EE"), on_ones(2, "NEES")).points == (75, 100, 50)


def test_p15_a_maze_that_nobody_solves_scores_nothing():
    assert play(start(NOOK, 3), "1 time, 2 time").points == (0, 0, 0)


def test_p15_a_maze_that_all_solve_alike_gains_its_designer_nothing_on_them():
    assert play(start(NOOK, 3), in_turns(1, 1), in_turns(2, 1)).points == (100, 100, 100)


def test_p15_a_heat_scores_only_once_it_is_over():
    assert play(start(NOOK, 3), in_turns(1, 1)).points == (0, 0, 0)


def test_p15_most_points_wins_and_equal_points_share_a_place():
    first_heat = f"{in_turns(0, 1)}, {in_turns(1, 3)}, {in_turns(2, 1)}, 3 time, 0 next"
    second_heat = f"{in_turns(0, 3)}, {in_turns(1, 1)}, {in_turns(2, 1)}, 3 time, 0 next"
    position = play(start(NOOK, 4, [None, None]), first_heat, second_heat)
    assert (position.points, position.outcome) == ((133, 133, 200, 0), Outcome((2,), "points", (2, 2, 1, 4)))
    assert legal(position) == set()


@pytest.mark.parametrize(
    ("first", "second", "points", "winners"),
    [
        (in_turns(1, 5), in_turns(0, 3), (167, 100), (0,)),
        (in_turns(1, 3), in_turns(0, 5), (60, 100), (1,)),
        (in_turns(1, 3), in_turns(0, 3), (100, 100), ()),
        ("1 time", in_turns(0, 9), (100, 0), (0,)),
        (in_turns(1, 9), "0 time", (0, 100), (1,)),
        (f"{walk(1, 'N')}, 1 time", "0 time", (0, 0), ()),
    ],
)
def test_p15_two_players_are_compared_as_in_a_tally(first, second, points, winners):
    position = play(start(NOOK, 2, [0, 1]), first, "0 next", second, "0 next")
    assert (position.points, position.outcome.winners) == (points, winners)


def test_p15_two_players_in_clews_mazes_go_by_points():
    first, second = (f"{in_turns(0, one)}, {in_turns(1, other)}, 0 next" for one, other in ((1, 3), (9, 7)))
    position = play(start(NOOK, 2, [None, None]), first, second)
    assert (position.points, position.outcome.places) == ((178, 133), (1, 2))


def test_p15_one_turn_parts_two_players_even_when_their_points_round_alike():
    position = play(start(NOOK, 2, [0, 1]), in_turns(1, 501), "0 next", in_turns(0, 503), "0 next")
    assert (position.points, position.outcome.places) == ((100, 100), (2, 1))


def test_p3_a_latecomer_joins_as_a_heat_begins_with_no_points():
    position = play(start(NOOK, 3, [0, 1]), in_turns(1, 1), in_turns(2, 1), "0 next, 3 join")
    assert (position.running, position.points) == ([0, 2, 3], (100, 100, 100, 0))
    assert position.setup()["players"] == 3


def test_p3_a_third_player_turns_a_game_of_two_into_one_on_points():
    position = play(start(NOOK, 2, [0, 1]), in_turns(1, 9), "0 next, 2 join", in_turns(0, 1), in_turns(2, 3))
    assert position.points == (200, 192, 33)


@pytest.mark.parametrize(
    ("position", "text"),
    [
        (play(start(NOOK, 3), "1 roll 1"), "3 join"),
        (start(NOOK, 3), "4 join"),
        (start(NOOK, 3), "2 join"),
        (start(NOOK, 40), "40 join"),
    ],
)
def test_p3_nobody_joins_in_mid_heat_out_of_order_or_beyond_forty(position, text):
    assert "(P3)" in refusal(position, text)


def test_b1_only_one_of_two_players_may_resign():
    assert play(start(NOOK, 2, [0, 1]), "0 resign").outcome == Outcome((1,), "resigned", (2, 1))
    assert "resign" in refusal(start(NOOK, 3), "0 resign")


@pytest.mark.parametrize(
    ("so_far", "text", "words"),
    [
        ("2 time", "1 step E", "begins with a roll (M8)"),
        ("2 time", "1 roll 5", "from 1 to 4"),
        ("2 time", "7 roll 1", "no seat 7"),
        ("1 roll 2", "1 roll 2", "every step that you rolled (M8)"),
        ("1 roll 2", "1 step N", "wall on side N of A1 (M8)"),
        ("1 roll 2, 1 step E", "1 step E", "fight it at once (M9)"),
        ("1 time, 2 time, 0 next", "1 roll 1", "over"),
    ],
)
def test_an_illegal_event_is_refused_with_its_rule(so_far, text, words):
    assert words in refusal(play(start(GUARDED, 3), so_far), text)


@pytest.mark.parametrize("text", ["1 dance", "1 step up", "1 roll", "1 time 3"])
def test_an_event_of_no_known_form_is_malformed(text):
    with pytest.raises(MalformedError, match="not an event"):
        play(start(NOOK, 3), text)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"players": 1}, "2 to 40 players"),
        ({"players": 41}, "2 to 40 players"),
        ({"mazes": [], "designers": []}, "1 to 40 mazes"),
        ({"designers": [0, 1]}, "designer or null for each"),
        ({"designers": [3]}, "no seat 3"),
        ({"mazes": [["+---+---+", "| S | F |", "+---+---+"]]}, "M2"),
    ],
)
def test_a_setup_that_is_at_fault_is_refused(change, words):
    with pytest.raises(IllegalError, match=words):
        GAME.start(start(NOOK, 3).setup() | change)
