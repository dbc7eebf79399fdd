"""Reading, filling, examining and measuring sets that are being drawn."""

from random import Random

import pytest

from clew.enigma.boards.board import ROWS, Board, BoardSet, check_boards
from clew.enigma.boards.fairness import measure
from clew.enigma.boards.random_tracks import random_tracks
from clew.enigma.boards.sets import shipped_set
from clew.enigma.editor.drafts import read_draft
from clew.enigma.editor.figures import figures
from clew.enigma.editor.filling import fill
from clew.enigma.editor.findings import Fault, examine
from tests.enigma.sample_sets import as_file, rungs

SOUND = shipped_set(7).boards


def drawn(*tracks):
    return Board(tracks=tracks)


def seven_rows(*boards):
    return BoardSet(rows=7, boards=boards)


def without_a_corner(board):
    """A1 is a track by itself."""
    parts = [part for track in board.lines for part in f" {' '.join(track)} ".split(" A1 ")]
    return drawn("A1", *filter(None, map(str.strip, parts)))


def test_a_mistyped_file_keeps_every_sound_stretch_of_track():
    draft, mended = read_draft(as_file(seven_rows(SOUND[0], drawn("a1 A2 C2 C3", "B2 A2 A3", "Z9 oops", ""))))
    assert draft.boards == (SOUND[0], drawn("A1 A2", "C2 C3", "B2", "A3"))
    assert mended == [1]


@pytest.mark.parametrize("rows", ROWS)
def test_filling_leaves_drawn_tracks_alone_and_meets_the_rules(rows):
    rng = Random(rows)
    kept = [
        [" ".join(track) for track in random_tracks(rng, rows) if rng.random() < share]
        for share in (0, 0.3, 0.8)
    ]
    filled = fill(rng, BoardSet(rows=rows, boards=tuple(drawn(*tracks) for tracks in kept)), range(3))
    check_boards(filled.boards, rows)
    assert all(set(tracks) <= set(board.tracks) for tracks, board in zip(kept, filled.boards, strict=True))
    assert examine(filled).players == [2, 3]


def test_six_blank_boards_are_filled_so_that_any_table_can_play():
    found = examine(fill(Random(1), seven_rows(*[drawn()] * 6), range(6)))
    assert (found.faults, found.players, found.hopeless) == ([], list(range(2, 13)), [])


def test_only_the_boards_asked_for_are_filled_and_a_walled_in_door_is_a_track_by_itself():
    first, second = fill(Random(1), seven_rows(drawn("A6 B6 B7 B8 A8"), drawn()), [0]).boards
    check_boards([first], 7)
    assert (first.track_at["A7"], second.tracks) == (("A7",), ())


def test_a_fault_at_a_door_is_found_on_a_half_drawn_board_and_filling_does_not_hide_it():
    draft = seven_rows(drawn("A6 A7 A8"), drawn("A7 B7 C7 D7 E7 F7 G7"), SOUND[0])
    at_doors = [Fault("door-mid-track", (0,), ("A7",)), Fault("doors-joined", (1,), ("A7", "G7"))]
    assert [fault for fault in examine(draft).faults if fault.code != "blank"] == at_doors
    assert examine(fill(Random(1), draft, range(3))).faults == at_doors


def test_a_square_that_no_board_leads_from_is_hopeless_and_one_that_needs_a_certain_board_is_risky():
    cornered = [without_a_corner(board) for board in SOUND[:3]]
    found = examine(seven_rows(*cornered))
    assert ("A1" in found.hopeless, found.players) == (True, [2, 3])
    found = examine(seven_rows(*cornered, SOUND[3]))
    assert "A1" not in found.hopeless
    assert ["A1" in squares for squares in found.risky] == [True, True, True, False]


def test_copies_and_boards_that_cannot_be_won_are_named():
    found = examine(seven_rows(rungs(2), rungs(3), rungs(2)))
    assert found.faults == [Fault("same-boards", (0, 2)), Fault("cannot-be-won", (0, 1, 2))]
    assert found.players == []


def test_the_figures_of_a_full_set_are_those_of_the_command():
    found, fairness = figures(shipped_set(7)), measure(shipped_set(7))
    assert (found.verdict, found.start_gap) == ("even", fairness.start_gap)
    assert found.turns[1] / found.turns[0] == fairness.length_ratio


def test_three_boards_that_cannot_be_won_are_left_out_of_the_figures():
    found = figures(seven_rows(rungs(2), rungs(3), rungs(4), SOUND[0]))
    assert 5 < found.turns[0] <= found.turns[1] < 100
