"""What a board is (E1 to E4)."""

import pytest

from clew.enigma.boards.board import Board, can_be_won, check_boards, doors
from clew.enigma.boards.sets import shipped_set
from clew.errors import IllegalError, MalformedError
from clew.games import GAMES
from tests.enigma.drawn import board, ladder


def with_tracks(*tracks, without=()):
    """A board that lists these tracks, sound or not, and each other square by itself."""
    used = {*" ".join(tracks).split(), *without}
    return Board(tracks=(*tracks, *(square for square in board().tracks if square not in used)))


def fault(faulty, rows=13):
    with pytest.raises(IllegalError) as refused:
        check_boards([faulty], rows)
    return str(refused.value)


def test_e1_the_standard_board_runs_from_a1_to_m13():
    assert GAMES["enigma"].options({})["rows"] == 13
    assert "A1 is on no track" in fault(with_tracks(without=["A1"]))
    assert "M13 is on no track" in fault(with_tracks(without=["M13"]))


@pytest.mark.parametrize("track", ["A13 A14", "M1 N1"])
def test_e1_no_track_leaves_the_board(track):
    assert "(E1)" in fault(with_tracks(track))


@pytest.mark.parametrize(("rows", "top"), [(7, "G7"), (13, "M7"), (19, "S7")])
def test_e1_a_table_may_choose_7_to_19_rows(rows, top):
    check_boards([board(rows=rows)], rows)
    assert GAMES["enigma"].options({"rows": rows})["rows"] == rows
    assert doors(rows) == ("A7", top)


@pytest.mark.parametrize("rows", [-1, 0, 6, 20])
def test_e1_no_other_number_of_rows_will_do(rows):
    assert "(E1)" in fault(board(), rows)
    with pytest.raises(IllegalError, match="E1"):
        GAMES["enigma"].options({"rows": rows})


def test_e2_a_track_is_a_line_that_may_bend_and_run_beside_itself():
    hairpin = board("""
           1   2   3
        B  o---o---o
                   |
        A  o---o---o
    """)
    check_boards([hairpin], 13)
    line = ("A1", "A2", "A3", "B3", "B2", "B1")
    assert hairpin.track_at["A2"] in (line, line[::-1])


@pytest.mark.parametrize("track", ["A1 A3", "A1 B2", "A13 B1"])
def test_e2_a_track_joins_only_neighbours(track):
    assert "not neighbours (E2)" in fault(with_tracks(track))


def test_e2_a_track_has_no_junction():
    #    1   2   3
    # B      o
    #        |
    # A  o---o---o
    assert "A2 is listed twice" in fault(with_tracks("A1 A2 A3", "A2 B2"))


def test_e2_a_track_has_two_ends_so_is_never_a_ring():
    #    1   2
    # B  o---o
    #    |   |
    # A  o---o
    assert "A1 is listed twice" in fault(with_tracks("A1 A2 B2 B1 A1"))


def test_e2_every_square_lies_on_a_track():
    assert "F4 is on no track (E2)" in fault(with_tracks(without=["F4"]))


def test_e2_a_track_has_at_least_one_square():
    assert "(E2)" in fault(with_tracks(""))


@pytest.mark.parametrize(
    "drawing",
    [
        """
           6   7   8
        A  o---o---o
        """,
        """
           6   7
        M  o---o
               |
        L      o
        """,
    ],
    ids=["bottom", "top"],
)
def test_e3_the_square_at_a_door_is_an_end_of_its_track(drawing):
    assert "must be an end of its track (E3)" in fault(board(drawing))


def test_e3_no_board_has_a_way_out_on_its_own():
    straight_up = with_tracks("A7 B7 C7 D7 E7 F7 G7 H7 I7 J7 K7 L7 M7")
    assert "(E3)" in fault(straight_up)


def test_e4_a_set_has_six_different_boards():
    boards = shipped_set().boards
    check_boards(boards, 13)
    assert len(boards) == len({frozenset(map(frozenset, each.lines)) for each in boards}) == 6


def test_a_fault_names_its_board():
    with pytest.raises(IllegalError, match=r"Board 1 \(Slate\)"):
        check_boards([board(), Board(name="Slate", tracks=("A1",))], 13)


@pytest.mark.parametrize("word", ["7A", "A0", "A", "A1,A2"])
def test_a_word_that_names_no_square_cannot_be_read(word):
    with pytest.raises(MalformedError, match="not the name of a square"):
        check_boards([with_tracks(word)], 13)


def test_boards_can_be_won_only_if_their_tracks_overlap_from_door_to_door():
    boards = ladder().boards
    assert can_be_won(boards[:2], 7)
    assert not can_be_won(boards[1:], 7)
    assert not any(can_be_won([alone], 7) for alone in boards)
