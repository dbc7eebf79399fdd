"""Sheets of puzzles."""

import pytest

from clew.enigma.puzzles.generator import new_puzzle
from clew.enigma.puzzles.puzzle import best_way
from clew.paper import puzzle_sheets
from tests.paper.pages import PAPERS, assert_prints_on_either_paper, pages, words


def test_puzzles_come_three_to_a_page_and_their_solutions_after_them_all():
    texts = [words(page) for page in pages(puzzle_sheets(5, 3, 4))]
    assert [text.count("Par: 3 swaps") for text in texts] == [3, 1, 3, 1]
    assert ["Amber to" in text for text in texts] == [False, False, True, True]
    fourth = new_puzzle(8, 3)
    assert (
        " › ".join(f"{fourth.boards[leg.board].name} to {leg.squares[-1]}" for leg in best_way(fourth))
        in texts[3]
    )


@pytest.mark.parametrize("paper", PAPERS)
def test_the_tallest_puzzles_print_on_either_paper(paper):
    for page in pages(puzzle_sheets(1, 7, 3, paper)):
        assert_prints_on_either_paper(page)
