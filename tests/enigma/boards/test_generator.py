"""Cutting boards, and making sets of them."""

from random import Random

import pytest

from clew.enigma.boards.board import ROWS, Board, check_boards
from clew.enigma.boards.fairness import measure
from clew.enigma.boards.generator import new_boards
from clew.enigma.boards.random_tracks import random_tracks, redraw_tracks_near
from clew.enigma.boards.sets import check_set
from clew.errors import IllegalError
from tests.enigma.sample_sets import assert_well_cut


@pytest.mark.parametrize("rows", ROWS)
def test_a_board_of_any_size_stays_sound_as_it_is_recut(rows):
    rng = Random(rows)
    tracks = first = random_tracks(rng, rows)
    for _ in range(20):
        check_boards([Board(tracks=tuple(map(" ".join, tracks)))], rows)
        assert all(2 <= len(track) <= 9 for track in tracks)
        tracks = redraw_tracks_near(rng, tracks, rng.choice(rng.choice(tracks)), rows)
    assert set(tracks) != set(first)


def test_a_new_set_is_playable_and_fair_and_tells_its_progress():
    shares = []
    board_set = new_boards(Random(5), progress=shares.append)
    check_set(board_set)
    assert board_set.rows == 13
    assert_well_cut(board_set)
    assert measure(board_set).length_ratio <= 1.40
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.05
    assert shares[-1] == 1


def test_however_little_the_effort_no_set_is_handed_out_unfair():
    # This seed's boards begin with a ratio of 1.6.
    assert measure(new_boards(Random(2), effort=0)).length_ratio <= 1.40


@pytest.mark.parametrize("rows", [-1, 0, 6, 20, 10**9])
def test_other_row_counts_are_refused(rows):
    with pytest.raises(IllegalError, match="7 to 19 rows"):
        new_boards(Random(1), rows)
