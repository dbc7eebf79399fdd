"""The start gap and the length ratio."""

from itertools import combinations
from statistics import fmean

import pytest

from clew.enigma.boards.expected_turns import expected_turns
from clew.enigma.boards.fairness import SetAnalysis, measure
from clew.enigma.boards.sets import shipped_set
from tests.enigma.sample_sets import rungs, with_boards

UNFAIR = with_boards(rungs(2))


def starts(boards):
    """The turns from each starting board, for each end."""
    ends = ("A7", "G7"), ("G7", "A7")
    return [[turns[start] for turns in expected_turns(boards, 7, goal).turns] for start, goal in ends]


def test_the_start_gap_spans_both_ends_with_all_six_in_play():
    up, down = starts(UNFAIR.boards)
    assert measure(UNFAIR).start_gap == pytest.approx(max(up + down) - min(up + down))


def test_the_length_ratio_spans_both_ends_and_all_twenty_triples():
    lengths = [fmean(end) for three in combinations(UNFAIR.boards, 3) for end in starts(three)]
    assert measure(UNFAIR).length_ratio == pytest.approx(max(lengths) / min(lengths))


def test_trying_a_board_comes_close_to_measuring_afresh():
    tried = SetAnalysis.of(shipped_set(7)).with_board(0, rungs(2)).fairness
    for estimate, exact in zip(tried, measure(UNFAIR), strict=True):
        assert estimate == pytest.approx(exact, abs=0.05)
