"""Rolling and moving (E8 to E11). A star marks each square that the roll leads to."""

import pytest
from msgspec.structs import replace

from clew.enigma.boards.board import Board
from clew.enigma.classic.rules import Position
from tests.enigma.drawn import assert_leads_to_the_stars, choices, ladder, position
from tests.playing import legal, perft, play, refusal


def test_e8_a_piece_goes_either_way_along_its_track_by_the_roll():
    drawing = """
           3   4   5   6
        F          *---o
                   |
        E      o---o
               |
        D      0
               |
        C  o---o
           |
        B  *---o
    """
    assert_leads_to_the_stars(3, drawing)


def test_e8_a_piece_never_crosses_to_a_square_that_only_lies_beside_its_own():
    drawing = """
           1   2   3
        C  o---o---o
                   |
        B  *---0---*

        A  o---o---o
    """
    assert_leads_to_the_stars(1, drawing)


def test_e8_a_dead_end_stops_the_piece_without_a_bounce():
    drawing = """
           1   2   3   4   5   6   7   8   9
        D  *---o---0---o---o---o---o---*---o
    """
    assert_leads_to_the_stars(5, drawing)


def test_e8_the_door_you_started_at_is_a_dead_end():
    drawing = """
           7   8
        B  0---*
           |
        A  *
    """
    assert_leads_to_the_stars(6, drawing)


def test_e8_the_top_door_is_a_dead_end_for_whoever_started_there():
    drawing = """
           7   8
        M  *
           |
        L  1---*
    """
    assert_leads_to_the_stars(6, drawing, players=8, first=1)


def test_e8_the_whole_roll_is_used():
    drawing = """
           1   2   3   4   5
        D  0---o---o---o---o
    """
    rolled = play(position(drawing), "0 roll 3")
    assert "(E8)" in refusal(rolled, "0 move D3")
    assert "(E8)" in refusal(rolled, "0 move D5")


def test_e8_a_move_ends_the_turn_so_nobody_moves_and_then_swaps():
    drawing = """
           1   2   3
        D  0---o---o
    """
    rolled = play(position(drawing), "0 roll 1")
    assert "(E8)" in refusal(rolled, "0 ask")
    moved = play(rolled, "0 move D2")
    assert (moved.squares, moved.turn) == (("D2", "A7"), 1)


@pytest.mark.parametrize("face", [0, 7])
def test_e8_the_die_has_six_faces(face):
    assert "1 to 6" in refusal(position(), f"0 roll {face}")


def test_e9_at_a_dead_end_you_must_go_the_other_way():
    drawing = """
           1   2   3   4
        D  0---o---*---o
    """
    assert_leads_to_the_stars(2, drawing)
    rolled = play(position(drawing), "0 roll 2")
    assert "E9" in refusal(rolled, "0 stay")
    assert "E9" in refusal(rolled, "0 move D1")


def test_e9_on_a_track_of_one_square_there_is_no_move():
    drawing = """
           1   2   3
        D  o   0   o
    """
    assert choices(position(drawing), 4) == {"stay"}


def test_e10_you_may_pass_your_partner():
    drawing = """
           1   2   3   4   5
        D  *---0---1---*---o
    """
    assert_leads_to_the_stars(2, drawing, players=8)


def test_e10_you_never_finish_on_your_partner():
    drawing = """
           1   2   3   4   5   6
        D  *---o---0---o---1---o
    """
    assert_leads_to_the_stars(2, drawing, players=8)
    assert "E10" in refusal(play(position(drawing, players=8), "0 roll 2"), "0 move D5")


def test_e10_not_even_by_stopping_at_a_dead_end():
    drawing = """
           1   2   3   4
        D  *---1---o---0
    """
    assert_leads_to_the_stars(6, drawing, players=8, first=1)


def test_e10_with_no_direction_left_you_stay_and_the_turn_ends():
    drawing = """
           1   2   3
        D  0---o---1
    """
    rolled = play(position(drawing, players=8), "0 roll 4")
    assert legal(rolled) == {"0 stay"}
    stayed = play(rolled, "0 stay")
    assert (stayed.squares[0], stayed.turn) == ("D1", 1)


@pytest.mark.parametrize("players", [2, 6])
def test_e10_a_piece_on_another_board_is_never_in_the_way(players):
    mine = """
           1   2   3
        D  0---o---o
    """
    theirs = """
           1   2   3
        D  o---o---1
    """
    assert choices(position(mine, theirs, players=players), 2) == {"D3"}


TWO_STEPS_FROM_THE_DOOR = """
       5   6   7
    M          o
               |
    L          o
               |
    K  o---o---0
"""


@pytest.mark.parametrize("roll", [3, 4, 5, 6])
def test_e11_a_roll_larger_than_the_steps_left_goes_out_and_wins_at_once(roll):
    won = play(position(TWO_STEPS_FROM_THE_DOOR, players=3), f"0 roll {roll}, 0 move out")
    assert (won.outcome.winners, won.squares[0], won.legal()) == ((0,), "out", ())


def test_e11_an_exact_roll_lands_on_the_last_square():
    near = position(TWO_STEPS_FROM_THE_DOOR)
    assert choices(near, 2) == {"M7", "K5"}
    assert "E11" in refusal(play(near, "0 roll 2"), "0 move out")


def test_e11_you_may_go_the_other_way_instead_but_cannot_stop_at_the_door():
    assert choices(position(TWO_STEPS_FROM_THE_DOOR), 3) == {"out", "K5"}


@pytest.mark.parametrize("roll", range(1, 7))
def test_e11_from_the_last_square_any_roll_can_go_out(roll):
    on_a_track = """
           7   8
        M  0---o
    """
    by_itself = """
           7
        M  0
    """
    assert choices(position(on_a_track), roll) == {"out", "M8"}
    assert choices(position(by_itself), roll) == {"out"}


def test_e11_the_odd_seat_of_a_pair_goes_out_at_the_bottom_even_past_its_partner():
    drawing = """
           7
        B  1
           |
        A  0
    """
    near = position(drawing, players=8, first=1)
    assert choices(near, 1) == {"stay"}
    assert play(near, "1 roll 2, 1 move out").outcome.winners == (1,)


def test_a_track_plays_the_same_whichever_end_it_is_listed_from():
    near = position(TWO_STEPS_FROM_THE_DOOR)
    turned = Board(tracks=tuple(" ".join(reversed(track)) for track in near.began.boards[0].lines))
    other = replace(near, began=replace(near.began, boards=(turned,) * 3))
    assert all(choices(near, roll) == choices(other, roll) for roll in range(1, 7))


@pytest.mark.parametrize(
    ("players", "counts"),
    [
        (2, [7, 9, 54, 91, 426, 928, 3997, 8815, 35681]),
        (3, [7, 9, 54, 91, 426, 844, 3397, 8167, 31823]),
        (7, [7, 9, 55, 98, 446, 945, 3656, 8773, 30673]),
        (12, [7, 9, 57, 112, 486, 1147, 4180, 11239, 37355]),
    ],
)
def test_move_counts_to_a_fixed_depth(players, counts):
    start = Position.start(ladder(players))
    assert [perft(start, depth + 1) for depth in range(len(counts))] == counts
