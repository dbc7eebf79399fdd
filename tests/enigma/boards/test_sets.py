"""The shipped sets, and reading and checking a host's own."""

import json

import pytest
from msgspec.structs import replace

from clew.enigma.boards.board import ROWS, Board, BoardSet
from clew.enigma.boards.fairness import measure
from clew.enigma.boards.sets import LARGEST_SET, check_set, problems, read_set, shipped_set
from clew.errors import IllegalError, MalformedError
from tests.enigma.sample_sets import as_file, assert_well_cut, rungs, with_boards

SOUND = shipped_set(7)


@pytest.mark.parametrize("rows", ROWS)
def test_every_row_count_has_a_fair_set(rows):
    board_set = shipped_set(rows)
    check_set(board_set)
    assert board_set.rows == rows
    assert_well_cut(board_set)
    fairness = measure(board_set)
    assert fairness.start_gap <= 0.30
    assert fairness.length_ratio <= 1.20


def test_no_set_is_shipped_for_other_row_counts():
    with pytest.raises(IllegalError, match="7 to 19 rows, not 20"):
        shipped_set(20)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_is_read_in_any_usual_encoding(encoding):
    board_set = with_boards(replace(SOUND.boards[0], name="Crème"))
    text = json.dumps(json.loads(as_file(board_set)), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_set(text.encode(encoding)) == board_set


def test_names_and_squares_are_tidied():
    typed = {"rows": 7, "boards": [{"name": " Old\x1b \n Oak\u202e", "tracks": [" a7  b7\tB6 "]}]}
    assert read_set(json.dumps(typed).encode()).boards == (Board(name="Old Oak", tracks=("A7 B7 B6",)),)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not JSON"),
        (b"[]", "Expected `object`"),
        (b'{"rows": 13}', "missing required field `boards`"),
        (b'{"format": 2, "rows": 13, "boards": []}', "format 1"),
        (b'{"rows": 13, "boards": [{"tracks": [7]}]}', r"boards\[0\].tracks\[0\]"),
        (b'{"rows": 13, "boards": [{"colour": "url(x)", "tracks": []}]}', "colour"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(b" " * (LARGEST_SET + 1), "at most 200 KB", id="large"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(data, cause):
    with pytest.raises(MalformedError, match=cause):
        read_set(data)


def test_a_fault_names_its_board_and_square():
    holed = replace(rungs(3), tracks=(*rungs(3).tracks[:2], "B1", *rungs(3).tracks[3:]))
    with pytest.raises(IllegalError, match=r"Board 1 \(Rungs 3\): B2 is on no track"):
        check_set(with_boards(rungs(2), holed))


@pytest.mark.parametrize(("count", "why"), [(0, "at least 3"), (2, "at least 3"), (7, "6 boards, not 7")])
def test_a_table_takes_three_to_six_boards(count, why):
    boards = (*SOUND.boards, rungs(2))[:count]
    with pytest.raises(IllegalError, match=why):
        check_set(BoardSet(rows=7, boards=boards))


def test_a_board_renamed_and_written_backwards_is_the_same_board():
    copy = Board(tracks=tuple(" ".join(track[::-1]) for track in SOUND.boards[4].lines[::-1]))
    with pytest.raises(IllegalError, match=r"Boards 0 and 4 \(Moss\) have the same tracks"):
        check_set(with_boards(copy))


def test_three_boards_that_cannot_be_won_are_named():
    first, *_ = problems(with_boards(rungs(2), rungs(3), rungs(4)))
    assert first.code == "cannot-be-won"
    assert first.message.startswith("Boards 0 (Rungs 2), 1 (Rungs 3) and 2 (Rungs 4) cannot be won")


def test_a_table_can_play_an_unfair_set_with_a_track_of_one_square():
    board_set = with_boards(rungs(2))
    assert "B1" in board_set.boards[0].tracks
    assert list(problems(board_set)) == []
    assert measure(board_set).length_ratio > 1.2


def test_more_rows_make_a_longer_game():
    turns = [measure(shipped_set(rows)).lengths.mean() for rows in (9, 13, 17)]
    assert turns[0] + 2 < turns[1] < turns[2] - 2
