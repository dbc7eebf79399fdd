"""Squares, their names and the four directions."""

import pytest

from clew.grid import OPPOSITE, distance, is_square, locate, neighbours, square_at


@pytest.mark.parametrize(
    ("square", "place"),
    [
        ("A1", (0, 0)),
        ("A7", (0, 6)),
        ("M13", (12, 12)),
        ("Z1", (25, 0)),
        ("AA1", (26, 0)),
        ("AF32", (31, 31)),
    ],
)
def test_a_square_is_named_by_its_row_letter_and_column_number(square, place):
    assert (locate(square), square_at(*place)) == (place, square)
    assert is_square(square)


@pytest.mark.parametrize("text", ["", "A", "7", "7A", "a7", "A0", "A07", "A-1", " A7", "A7\n", "A٧", "out"])
def test_nothing_else_names_a_square(text):
    assert not is_square(text)
    with pytest.raises(ValueError, match="not the name of a square"):
        locate(text)


def test_north_is_up_and_row_a_is_at_the_bottom():
    assert neighbours(3, 3)["B2"] == {"N": "C2", "E": "B3", "S": "A2", "W": "B1"}


def test_a_grid_lists_its_squares_row_by_row_and_does_not_wrap_round():
    grid = neighbours(3, 2)
    assert list(grid) == ["A1", "A2", "A3", "B1", "B2", "B3"]
    assert grid["A3"] == {"N": "B3", "W": "A2"}


def test_the_opposite_direction_undoes_a_step():
    grid = neighbours(5, 32)
    assert len(grid) == 160
    for square, beside in grid.items():
        assert all(grid[other][OPPOSITE[direction]] == square for direction, other in beside.items())


@pytest.mark.parametrize(("one", "other", "steps"), [("C3", "C3", 0), ("A1", "B2", 2), ("Z9", "AA10", 2)])
def test_distance_counts_steps_along_rows_and_columns(one, other, steps):
    assert distance(one, other) == distance(other, one) == steps
