"""Draws the page of Enigma's rules."""

from clew.i18n import say
from clew.paper.enigma.boards import draw_tracks
from clew.paper.pdf_writer import PdfWriter
from clew.paper.rules_text import Column, draw_rules_text
from clew.paper.symbols import draw_piece, square_centre

_RULES: tuple[Column, Column] = (
    {
        "paper.enigma.aim-heading": ["paper.enigma.aim"],
        "paper.enigma.setup-heading": ["paper.enigma.setup-boards", "paper.enigma.setup-start"],
        "paper.enigma.turn-heading": ["paper.enigma.turn"],
        "paper.enigma.roll-heading": ["paper.enigma.roll", "paper.enigma.roll-own-door"],
        "paper.enigma.winning-heading": ["paper.enigma.winning"],
    },
    {
        "paper.enigma.riddle-heading": [
            "paper.enigma.riddle-reader",
            "paper.enigma.riddle-guess",
            "paper.enigma.riddle-right",
            "paper.enigma.riddle-right-after-clue",
            "paper.enigma.riddle-wrong",
        ],
        "paper.enigma.swap-heading": ["paper.enigma.swap", "paper.enigma.swap-pieces"],
        "paper.enigma.partners-heading": ["paper.enigma.partners", "paper.enigma.partners-swap"],
    },
)


def add_rules_page(pdf: PdfWriter, note: str) -> None:
    """Adds the page that says how to play Enigma. The note says how many can."""
    with pdf.page(say("paper.enigma.rules-title"), note):
        draw_rules_text(pdf, _RULES, "paper.enigma.example")
        size = 11.0
        with pdf.transformed((16 - 4 * size, 1 - 10 * size)):
            draw_tracks(pdf, [["K5", "K6", "K7", "L7", "M7"], ["L6", "L5", "M5", "M6"]], size, {"M7": 1})
            draw_piece(pdf, square_centre("K7", size), size * 0.85, 0)
