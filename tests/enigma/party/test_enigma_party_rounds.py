"""A round of a party of Enigma: the deal, the riddle, robbing and moving (P3 to P9)."""

import pytest

from clew.enigma.boards.sets import shipped_set
from clew.enigma.party.closing import chosen_or_default
from clew.enigma.party.rules import Position
from clew.enigma.party.setup import Setup
from clew.errors import IllegalError, MalformedError
from tests.enigma.drawn import LADDER, marked
from tests.enigma.party.drawn_party import WORST, answered, boards_held, party, round_over
from tests.playing import legal, play, refusal

ROBBERS = """
       3   4
    B  0---1
"""
HOLDERS = """
       3   4
    E      3
           |
    D  o---o
       |
    C  2
"""


def options_of(position, seat):
    return {event.value or event.verb for event in position.legal_for(seat)}


def test_p3_a_latecomer_joins_on_the_square_and_board_of_the_last_player():
    ahead = """
           3
        E  0
    """
    behind = """
           5
        C  2
        B  1
    """
    joined = play(party(ahead, ahead.replace("0", "o"), behind, players=3), "3 join")
    assert (joined.pieces[3].square, joined.pieces[3].board) == ("B5", 2)
    assert "3 right" in legal(joined)


def test_p3_a_latecomer_has_solved_no_riddles_whoever_they_join():
    again = round_over(play(party(), "0 right 4000, 1 right 9000, 0 keep, 1 keep"))
    latecomer = play(again, "2 join").pieces[2]
    assert (latecomer.solved, latecomer.ms) == (0, 0)


@pytest.mark.parametrize("before", ["0 clue", "0 wrong", "0 wrong, 1 wrong"])
def test_p3_nobody_joins_in_the_middle_of_a_round(before):
    assert "(P3)" in refusal(play(party(), before), "2 join")


@pytest.mark.parametrize(("players", "seat"), [(2, 1), (2, 3), (40, 40)])
def test_p3_a_latecomer_takes_the_next_seat_up_to_forty(players, seat):
    assert "(P3)" in refusal(party(players=players), f"{seat} join")


def test_p4_the_six_boards_are_dealt_round_the_seats_and_all_start_on_a7():
    start = party(players=8)
    assert boards_held(start) == [0, 1, 2, 3, 4, 5, 0, 1]
    assert {(piece.square, piece.goal) for piece in start.pieces} == {("A7", "G7")}


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"players": 1}, "2 to 40"),
        ({"players": 41}, "2 to 40"),
        ({"boards": shipped_set().boards[:3]}, "all six boards"),
        ({"rounds": 0}, "at least one round"),
        ({"worst": ("6" * 13,) * 13}, "each from 0 to 5"),
        ({"worst": ("0" * 13,)}, "13 rows"),
    ],
)
def test_p4_a_setup_that_breaks_a_rule_is_refused(changes, why):
    with pytest.raises(IllegalError, match=why):
        Position.start(Setup(**{"players": 2, "boards": shipped_set().boards} | changes))


def test_p4_pieces_never_block_each_other():
    corridor = """
           3   4   5
        B  0---1---2
    """
    moved = play(answered(party(corridor, players=3)), "0 roll 2, 0 move B5, 1 roll 1, 1 move B5")
    assert [piece.square for piece in moved.pieces] == ["B5"] * 3


def test_p4_a_round_is_a_riddle_then_swaps_then_moves():
    swapping = answered(party(), "0 right")
    moving = play(swapping, "0 keep")
    again = round_over(moving)
    assert [(each.round, each.stage) for each in (swapping, moving, again)] == [
        (1, "swap"),
        (1, "move"),
        (2, "riddle"),
    ]


def test_p5_everyone_answers_in_any_order_and_may_first_take_the_clue():
    assert legal(party()) == {f"{seat} {verb}" for seat in (0, 1) for verb in ("right", "wrong", "clue")}
    assert play(party(), "1 right 5, 0 clue, 0 wrong") == play(party(), "0 clue, 0 wrong, 1 right 5")


@pytest.mark.parametrize(
    ("first", "second", "why"),
    [
        ("0 wrong", "0 right", "only one guess (P5)"),
        ("0 wrong", "0 clue", "only one guess (P5)"),
        ("0 clue", "0 clue", "only one clue (P5)"),
        ("0 clue", "0 roll 3", "The riddle comes first"),
    ],
)
def test_p5_there_is_one_clue_and_one_guess(first, second, why):
    assert why in refusal(play(party(), first), second)


def test_p7_whoever_was_right_picks_any_other_board_or_keeps_theirs():
    swapping = answered(party(), "0 right")
    assert legal(swapping) == {"0 keep", *(f"0 swap {board}" for board in range(1, 6))}
    assert "Only those who were right" in refusal(swapping, "1 swap 3")
    assert "another of the six" in refusal(swapping, "0 swap 0")


def test_p7_all_who_pick_the_same_board_get_it():
    assert boards_held(play(answered(party(), "0 right, 1 right"), "0 swap 3, 1 swap 3")) == [3, 3]


def test_p7_the_holder_on_the_highest_row_is_robbed_and_left_with_the_worst_board():
    robbing = play(answered(party(ROBBERS, HOLDERS, players=4), "0 right"), "0 swap 1")
    assert legal(robbing) == {"0 rob 3"}
    assert "highest row" in refusal(robbing, "0 rob 2")
    robbed = play(robbing, "0 rob 3")
    assert (boards_held(robbed), robbed.pieces[3].square) == ([1, 0, 1, WORST], "E4")


def test_p7_the_quickest_answer_robs_first_and_nobody_is_robbed_twice():
    start = party(ROBBERS, HOLDERS, players=4, worst=("1" * 13,) * 7)
    robbing = play(answered(start, "0 right 9000, 1 right 4000"), "0 swap 1, 1 swap 1")
    assert legal(robbing) == {"1 rob 3"}
    assert "quickest" in refusal(robbing, "0 rob 3")
    assert legal(play(robbing, "1 rob 3")) == {"0 rob 2"}


def test_p7_the_board_that_is_left_is_the_worst_for_the_victims_square_and_not_the_robbers():
    by_row = tuple(board * 13 for board in "0202400")
    robbing = play(answered(party(ROBBERS, HOLDERS, players=4, worst=by_row), "0 right"), "0 swap 1")
    assert play(robbing, "0 rob 3").pieces[3].board == 4


def test_p7_a_quicker_answer_with_nobody_to_rob_does_not_stop_a_slower_one():
    swapping = answered(party(ROBBERS, HOLDERS, players=4), "0 right 4000, 1 right 9000")
    assert legal(play(swapping, "0 swap 4, 1 swap 1")) == {"1 rob 3"}


def test_p7_whoever_was_right_is_safe_even_with_the_clue():
    swapping = answered(party(ROBBERS, HOLDERS, players=4), "0 right, 3 clue, 3 right")
    assert legal(play(swapping, "0 swap 1, 3 keep")) == {"0 rob 2"}


def test_p7_holders_who_are_level_are_robbed_by_lot():
    level = """
           3   4   5
        D  2       3
    """
    robbing = play(answered(party(ROBBERS, level, players=4), "0 right"), "0 swap 1")
    assert legal(robbing) == {"0 rob 2", "0 rob 3"}


@pytest.mark.parametrize("pick", ["0 keep", "0 swap 4"])
def test_p7_keeping_a_board_or_picking_a_free_one_robs_nobody(pick):
    moving = play(answered(party(ROBBERS, HOLDERS, players=4), "0 right"), pick)
    assert (moving.stage, boards_held(moving)[1:]) == ("move", [0, 1, 1])


def test_p7_the_worst_board_for_a_square_is_the_one_with_the_most_expected_turns():
    onward = """
           7
        G  o
           |
        F  o
           |
        E  o
           |
        D  o
    """
    back = """
           7
        F  o
           |
        E  o
           |
        D  o
           |
        C  o
           |
        B  o
           |
        A  o
    """
    setup = party(onward, onward, back, onward, onward, onward, worst=()).began
    assert (setup.worst_board("F7"), setup.worst_board("B7") == 2) == (2, False)


def test_p8_a_roll_leads_either_way_as_far_as_a_dead_end_and_you_may_stay():
    track = """
           3   4   5   6
        C          o---*
                   |
        B  *---0---o
    """
    rolled = play(answered(party(track)), "0 roll 3")
    assert options_of(rolled, 0) == marked(track) | {"stay"}
    assert refusal(rolled, "0 move C5") == "With a roll of 3 you can stay, or go to B3 or C6 (P8)."


@pytest.mark.parametrize(("roll", "ends"), [(2, {"G7", "stay"}), (3, {"out", "stay"})])
def test_p8_going_out_takes_more_than_reaching_the_door(roll, ends):
    door = """
           6   7
        G      o
               |
        F  0---o
    """
    assert options_of(play(answered(party(door)), f"0 roll {roll}"), 0) == ends


def test_p8_everyone_rolls_their_own_die_once():
    rolled = play(answered(party()), "1 roll 6, 0 roll 2")
    assert rolled.rolls == {0: 2, 1: 6}
    assert "rolled once" in refusal(rolled, "0 roll 3")
    assert "from 1 to 6" in refusal(answered(party()), "0 roll 7")


def test_p8_only_those_who_were_right_with_the_clue_do_not_move():
    swapping = answered(party(players=4), "0 clue, 0 right, 1 clue, 1 wrong, 2 right")
    moving = play(swapping, "0 keep, 2 keep")
    assert moving.waiting == {1, 2, 3}
    assert "right with the clue" in refusal(moving, "0 roll 1")


def test_p8_if_all_were_right_with_the_clue_the_next_round_follows_the_swaps():
    again = play(party(), "0 clue, 1 clue, 0 right, 1 right, 0 keep, 1 keep")
    assert (again.round, again.stage, again.clued) == (2, "riddle", frozenset())


def test_p9_the_clock_keeps_your_board():
    swapping = answered(party(), "0 right, 1 right")
    assert chosen_or_default(swapping, {1: "1 swap 4"}) == ["0 keep", "1 swap 4"]


def test_p9_the_clock_moves_you_as_high_as_the_roll_allows_or_else_stays():
    slope = """
           3       5       7
        G                  2
                           |
        F  o       1       o
           |       |
        E  0       o
           |
        D  o
    """
    rolled = play(answered(party(slope, players=3)), "0 roll 1, 1 roll 1, 2 roll 1")
    assert chosen_or_default(rolled, {}) == ["0 move F3", "1 stay", "2 move out"]


@pytest.mark.parametrize("text", ["0 dance", "0 roll", "0 move 3", "0 wrong 5", "0 swap A7"])
def test_what_is_no_event_of_a_party_is_malformed(text):
    with pytest.raises(MalformedError, match="not an event of a party"):
        play(party(*LADDER), text)


def test_an_event_needs_a_seat_in_the_game():
    assert refusal(party(), "2 right") == "There is no seat 2 in this game."
