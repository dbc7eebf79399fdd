"""Minotaur's kit."""

from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

from clew.errors import IllegalError
from clew.grid import locate, neighbours, row_name
from clew.minotaur.mazes.plan import Plan
from clew.paper import make_mazes, minotaur_kit
from clew.paper.minotaur.sheets import add_sheet_page
from clew.paper.pdf_writer import PdfWriter
from tests.paper.pages import (
    PAPERS,
    assert_prints_on_either_paper,
    darkest,
    greys,
    pages,
    places,
    titled,
    words,
)


def read_back(page, width, height):
    """The walls that are inked on a sheet, and the squares that hold a figure."""
    (bottom,), (above,) = places(page, row_name(0)), places(page, row_name(1))
    size, image = above[1] - bottom[1], greys(page)
    grid = neighbours(width, height)
    a1 = bottom + np.array([4 + size / 2, 0])
    at = {square: a1 + size * np.array(locate(square)[::-1]) for square in grid}
    assert all(darkest(image, middle + size / 2) < 100 for middle in at.values()), "A dot is missing."
    pairs = [(square, beside[way]) for square, beside in grid.items() for way in "NE" if way in beside]
    walls = {(one, other) for one, other in pairs if darkest(image, (at[one] + at[other]) / 2) < 100}
    return walls, {square for square in grid if darkest(image, at[square], within=size / 5) < 150}


@pytest.mark.parametrize("paper", PAPERS)
def test_a_kit_has_all_that_two_players_need_and_then_the_maps_and_the_keys(paper):
    kit = pages(minotaur_kit(9, 9, make_mazes(Random(1), 2, 9, 9), paper))
    titles = ["How to play", "Compasses and tokens", *["Key:", "Map:"] * 2]
    titles += ["Map for maze 1", "Map for maze 2", "Key to maze 1", "Key to maze 2"]
    for page, title in zip(kit, titles, strict=True):
        assert words(page).startswith(title)
        assert_prints_on_either_paper(page)
    assert "N E S W Knock-backs 1 2 3 4 5 6 7 8 9 out" in words(kit[3])


@pytest.mark.parametrize(("width", "height"), list(product([5, 7, 9, 27, 32], repeat=2)))
def test_a_sheet_of_any_size_keeps_off_the_edge(width, height):
    pdf = PdfWriter("Minotaur", "letter", None)
    add_sheet_page(pdf, "Map", "", Plan(width, height))
    assert_prints_on_either_paper(pages(pdf.to_bytes())[0])


@pytest.mark.parametrize(("width", "height"), [(9, 9), (5, 14), (32, 20)])
def test_a_key_shows_its_whole_maze_and_its_map_only_the_start(width, height):
    (maze,) = make_mazes(Random(2), 1, width, height, "medium")
    pdf = minotaur_kit(width, height, [maze])
    (key,), (chart,) = titled(pdf, "Key to maze"), titled(pdf, "Map for maze")
    walls = set(maze.plan.walls)
    assert read_back(key, width, height) == (walls, {maze.start, maze.finish, *maze.minotaurs})
    assert read_back(chart, width, height) == ({wall for wall in walls if maze.start in wall}, {maze.start})


def test_a_size_that_the_rules_do_not_allow_is_refused():
    with pytest.raises(IllegalError, match="M1"):
        minotaur_kit(9, 33)


def test_with_the_glint_the_rules_say_it_a_key_numbers_its_squares_and_a_map_only_its_start():
    [maze] = make_mazes(Random(1), 1, 9, 9)
    plain, glinting = (pages(minotaur_kit(9, 9, [maze], glint=glint)) for glint in (False, True))
    assert ["ignoring walls. A ready-made" in words(kit[0]) for kit in (plain, glinting)] == [False, True]

    def added(page):
        before, after = (Counter(filter(str.isdigit, words(kit[page]).split())) for kit in (plain, glinting))
        return after - before

    assert added(-2) == {str(maze.glint(maze.start)): 1}
    assert added(-1) == Counter(str(maze.glint(square)) for square in maze.ways if square != maze.finish)
