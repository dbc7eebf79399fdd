"""Riddles and what they earn (E12 to E16)."""

import pytest

from tests.enigma.drawn import choices, marked, position
from tests.playing import legal, play, refusal

MINE = """
       3   4   5
    D  o---0
    C
"""
THEIRS = """
       3   4   5
    E      o---*
           |
    D      o
    C  o---1
"""
SPARE = """
       3   4   5   6
    D      o---o---*
    C
"""


@pytest.fixture
def asked():
    return play(position(MINE, THEIRS, SPARE), "0 ask")


def test_e12_a_riddle_is_solved_or_not_and_a_clue_may_come_first(asked):
    assert legal(asked) == {"0 right", "0 wrong", "0 clue"}


def test_e12_you_have_one_clue(asked):
    assert "one clue (E12)" in refusal(play(asked, "0 clue"), "0 clue")


@pytest.mark.parametrize("ending", ["0 wrong", "0 clue, 0 wrong"])
def test_e12_a_wrong_guess_ends_the_turn_and_changes_nothing(asked, ending):
    missed = play(asked, ending)
    assert (missed.turn, missed.standings()) == (1, asked.standings())


def test_e12_whoever_has_asked_cannot_roll_instead(asked):
    assert "(E12)" in refusal(asked, "0 roll 2")


def test_e12_nobody_swaps_without_solving_a_riddle(asked):
    assert "(E12)" in refusal(asked, "0 swap 1")
    assert "E12" in refusal(position(), "0 swap 1")


def test_e13_right_without_a_clue_swaps_and_then_moves_on_the_new_board(asked):
    assert choices(play(asked, "0 right, 0 swap 1"), 2) == marked(THEIRS)
    assert choices(play(asked, "0 right, 0 swap 2"), 2) == marked(SPARE)


def test_e13_the_swap_comes_before_the_roll(asked):
    assert "(E15)" in refusal(play(asked, "0 right"), "0 roll 2")


def test_e13_after_the_swap_there_is_no_second_riddle(asked):
    swapped = play(asked, "0 right, 0 swap 1")
    assert legal(swapped) == {f"0 roll {face}" for face in range(1, 7)}
    assert "(E13)" in refusal(swapped, "0 ask")


@pytest.mark.parametrize(("choice", "holds"), [("0 swap 1", (1, 0)), ("0 keep", (0, 1))])
def test_e14_right_after_a_clue_swaps_and_the_turn_ends(asked, choice, holds):
    swapped = play(asked, "0 clue, 0 right", choice)
    assert (swapped.holds, swapped.turn) == (holds, 1)


def test_e14_someone_may_take_your_new_board_before_you_move_on_it(asked):
    robbed = play(asked, "0 clue, 0 right, 0 swap 2", "1 ask, 1 clue, 1 right, 1 swap 2")
    assert robbed.holds == (1, 2)
    assert choices(robbed, 2) == marked(THEIRS)


def test_e14_one_players_clue_does_not_cost_the_next_their_roll(asked):
    assert play(asked, "0 clue, 0 wrong", "1 ask, 1 right, 1 keep").turn == 1


def test_e15_you_may_take_any_other_board_or_keep_your_own(asked):
    assert legal(play(asked, "0 right")) == {"0 swap 1", "0 swap 2", "0 keep"}
    assert legal(play(position(players=4, first=2), "2 ask, 2 right")) == {
        "2 swap 0",
        "2 swap 1",
        "2 swap 3",
        "2 keep",
    }


@pytest.mark.parametrize("board", [0, 3, -1])
def test_e15_a_swap_names_another_board_that_is_in_play(asked, board):
    assert "(E15)" in refusal(play(asked, "0 right"), f"0 swap {board}")


def test_e15_every_piece_stays_on_its_grid_reference(asked):
    assert play(asked, "0 right, 0 swap 1").standings() == [
        {"square": "D4", "board": 1},
        {"square": "C4", "board": 0},
    ]


def test_e15_taking_the_spare_makes_your_old_board_the_spare(asked):
    swapped = play(asked, "0 clue, 0 right, 0 swap 2")
    assert swapped.holds == (2, 1)
    assert play(swapped, "1 ask, 1 right, 1 swap 0").holds == (2, 0)


def test_e15_whoever_keeps_their_board_still_rolls(asked):
    assert choices(play(asked, "0 right, 0 keep"), 2) == {"D3"}


def test_e16_a_shared_board_is_swapped_for_both_who_share_it():
    swapped = play(position(players=8, first=1), "1 ask, 1 right, 1 swap 2")
    assert swapped.holds == (2, 2, 1, 1, 0, 0, 3, 3)


def test_e16_a_player_alone_on_a_board_swaps_with_a_whole_pair():
    swapped = play(position(players=7, first=6), "6 ask, 6 right, 6 swap 0")
    assert swapped.holds == (3, 3, 1, 1, 2, 2, 0)


def test_e16_pairs_never_change_so_only_your_partner_blocks_you_on_the_new_board():
    ours = """
           1   2   3   4   5
        D  1       0
    """
    theirs = """
           1   2   3   4   5
        D  o---o---o---o---2
    """
    assert choices(play(position(ours, theirs, players=8), "0 ask, 0 right, 0 swap 1"), 2) == {"D5"}
