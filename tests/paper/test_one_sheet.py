"""Minotaur's one-sheet kit."""

import re
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from clew.errors import IllegalError
from clew.i18n import languages, say, speaking
from clew.paper import one_sheet_kit, printable_language
from clew.paper.minotaur import one_sheet
from tests.paper.pages import (
    DOTS_IN_A_MM,
    PAPERS,
    assert_prints_on_either_paper,
    darkest,
    greys,
    pages,
    places,
    words,
)

FACES = [1, 2, 3, 4]


def sheet(width=9, height=9, paper="a4", glint=False):
    (page,) = pages(one_sheet_kit(width, height, paper, glint=glint))
    return page


def text_sizes(page):
    """The height of each line's letters, in points."""
    text = page.get_textpage()
    boxes = (text.get_charbox(at, loose=True) for at in range(text.count_chars()))
    return [top - bottom for _, bottom, _, top in boxes if top > bottom]


def printed_rolls():
    """The die's table as it is printed: the roll for each hidden number and each number pointed at."""
    numbers = list(map(int, re.search(r"Treasure((?: \d){24})", words(sheet()))[1].split()))
    top, rows = numbers[:4], np.reshape(numbers[4:], (4, 5)).tolist()
    return {(hidden, shown): roll for hidden, *rolls in rows for shown, roll in zip(top, rolls, strict=True)}


@pytest.mark.parametrize("steerer", ["hides", "points"])
def test_whatever_one_player_picks_the_others_random_pick_makes_each_roll_exactly_a_quarter(steerer):
    """Any way of choosing is a mixture of these four picks, so it too gives a quarter each."""
    rolls = printed_rolls()
    for pick in FACES:
        made = [rolls[(pick, other) if steerer == "hides" else (other, pick)] for other in FACES]
        assert [Fraction(made.count(face), len(made)) for face in FACES] == [Fraction(1, 4)] * 4


@pytest.mark.parametrize(
    ("paper", "size"), list(product(PAPERS, [(5, 5), (9, 9), (12, 12), (5, 12), (12, 7)]))
)
def test_it_is_one_page_that_tears_into_a_key_and_a_map_each(paper, size):
    page = sheet(*size, paper, glint=True)
    assert_prints_on_either_paper(page)
    middle = np.array(PAPERS[paper]) / 2
    quarters = [tuple(place > middle) for place in places(page, "N")]
    assert sorted(quarters) == list(product([False, True], repeat=2)), "Each quarter has a compass."
    image = greys(page)
    x, y = (middle * DOTS_IN_A_MM).astype(int)
    for fold in image[x - 4 : x + 5], image[:, y - 4 : y + 5]:
        assert fold.min() > 160, "Only the fold marks lie on a fold."


@pytest.mark.parametrize(("width", "height"), [(9, 9), (12, 5), (5, 12), (12, 12)])
def test_a_grid_has_a_dot_at_every_corner_of_its_squares(width, height):
    page = sheet(width, height)
    image, middle = greys(page), np.array(PAPERS["a4"]) / 2
    upright = [[place for place in places(page, row) if place[1] < middle[1] - 5] for row in "BC"]
    assert [len(labels) for labels in upright] == [2, 2]
    for b, c in zip(*upright, strict=True):
        size = c[1] - b[1]
        assert size >= 5
        for corner in product(range(width + 1), range(height + 1)):
            assert darkest(image, b + (2, -1.5 * size) + size * np.array(corner), within=0.6) < 190


def test_it_is_pale_and_has_no_large_or_dark_type():
    page = sheet(glint=True)
    image = greys(page)
    assert max(text_sizes(page)) < 7.5
    assert image.min() > 100
    assert image.mean() > 0.97 * 255


def test_each_half_has_the_rules_and_the_glint_only_if_asked():
    for glint in False, True:
        text = words(sheet(glint=glint))
        assert text.count(say("maze.hand-check")) == 2
        assert text.count("The glint") == 2 * glint


def test_text_a_third_longer_fits_at_the_same_size(monkeypatch):
    smallest = min(text_sizes(sheet(12, 12, glint=True)))
    monkeypatch.setattr(one_sheet, "say", lambda key, **params: longer(say(key, **params)))
    page = sheet(12, 12, "letter", glint=True)
    assert_prints_on_either_paper(page)
    assert words(page).count(longer(say("paper.one-sheet.fight"))) == 2
    assert min(text_sizes(page)) == pytest.approx(smallest, abs=0.05)


def longer(text):
    return f"{text} {text[: len(text) // 3]}".strip()


@pytest.mark.parametrize("lang", languages())
def test_it_fits_in_every_language(lang):
    with speaking(printable_language(lang)):
        assert_prints_on_either_paper(sheet(12, 12, glint=True))


@pytest.mark.parametrize("size", [(13, 9), (9, 13), (4, 4), (32, 32)])
def test_a_size_that_does_not_fit_is_refused(size):
    with pytest.raises(IllegalError, match="5 to 12"):
        sheet(*size)
