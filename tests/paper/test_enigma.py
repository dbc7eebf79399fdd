"""Enigma's kit."""

from itertools import combinations, pairwise
from random import Random

import numpy as np
import pypdfium2.raw as pdfium
import pytest
from msgspec.structs import replace

from clew.enigma.boards.board import COLUMNS, ROWS
from clew.enigma.boards.sets import shipped_set
from clew.errors import IllegalError
from clew.grid import neighbours
from clew.i18n import speaking
from clew.paper import choose_cards, enigma_kit
from clew.paper.enigma.boards import add_board_page
from clew.paper.pdf_writer import PdfWriter
from clew.paper.symbols import PIECE_COUNT, draw_piece
from clew.riddles import Card, builtin_pack
from tests.paper.pages import MM, PAPERS, assert_prints_on_either_paper, darkest, greys, pages, places, words


def printed(board, rows):
    pdf = PdfWriter("Enigma", "letter", None)
    add_board_page(pdf, board, 1, rows)
    return pages(pdf.to_bytes())[0]


@pytest.mark.parametrize("paper", PAPERS)
def test_a_kit_has_the_rules_six_boards_pieces_and_cards_all_in_vectors_and_greys(paper):
    kit = pages(enigma_kit(shipped_set(), builtin_pack()[:13], paper))
    boards = [board.name for board in shipped_set().boards]
    assert [words(page).split()[0] for page in kit] == ["How", *boards, "Pieces", "Riddle", "Riddle"]
    for page in kit:
        assert np.array(page.get_size()) / MM == pytest.approx(PAPERS[paper], abs=0.1)
        assert not list(page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
        assert not np.ptp(page.render(scale=0.5).to_numpy()[..., :3], axis=2).any()
        assert_prints_on_either_paper(page)


@pytest.mark.parametrize("rows", ROWS)
def test_a_board_of_any_height_keeps_off_the_edge_and_holds_a_pawn(rows):
    page = printed(replace(shipped_set(rows).boards[0], name="ẪW" * 50), rows)
    assert_prints_on_either_paper(page)
    assert "ẪW" * 50 in words(page).replace(" ", "")
    assert (places(page, "A2")[0] - places(page, "A1")[0])[0] > (13.9 if rows <= 16 else 12)


@pytest.mark.parametrize("rows", [7, 19])
def test_a_line_parts_two_squares_unless_their_track_joins_them(rows):
    board = shipped_set(rows).boards[3]
    page, grid = printed(board, rows), neighbours(COLUMNS, rows)
    image, at = greys(page), {square: places(page, square)[0] for square in grid}
    steps = {frozenset(step) for track in board.lines for step in pairwise(track)}
    for square, beside in grid.items():
        for other in beside.values():
            parted = darkest(image, (at[square] + at[other]) / 2, within=2.2) < 100
            assert parted != ({square, other} in steps), (square, other)


def test_twelve_pieces_differ_without_colour_and_by_more_than_their_numbers():
    pdf = PdfWriter("Enigma", "a4", None)
    for seat in range(PIECE_COUNT):
        with pdf.page("", ""):
            draw_piece(pdf, (90, 120), 40, seat)
    inks = [greys(page, dots=1) < 128 for page in pages(pdf.to_bytes())]
    assert len(inks) == 12
    assert min((one != other).sum() for one, other in combinations(inks, 2)) > 100


def test_cards_are_chosen_by_seed_level_and_number():
    assert choose_cards(Random(1)) == choose_cards(Random(1)) != choose_cards(Random(2))
    assert len(set(choose_cards(Random(1)))) == 60
    assert {card.level for card in choose_cards(Random(1), levels=["tough"])} == {"tough"}
    assert choose_cards(Random(1), most=10**6) == list(builtin_pack())


def test_a_pack_of_your_own_is_printed_whole_and_in_order():
    pack = [Card(f"What follows {number}?", str(number + 1)) for number in range(100)]
    assert choose_cards(Random(1), pack) == pack
    with pytest.raises(IllegalError, match="No card in this pack has the level tough"):
        choose_cards(Random(1), pack, ["tough"])


@pytest.mark.parametrize(("lang", "pack"), [("es", "es"), ("tlh", "en")])
def test_built_in_cards_are_in_the_current_language_if_it_has_a_pack(lang, pack):
    with speaking(lang):
        assert set(choose_cards(Random(0))) < set(builtin_pack(pack))
