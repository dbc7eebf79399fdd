"""Draws the page of Minotaur's rules."""

from clew.i18n import say
from clew.minotaur.mazes.plan import Plan
from clew.paper.minotaur.sheets import draw_plan
from clew.paper.pdf_writer import DARK_GREY, PdfWriter
from clew.paper.rules_text import Column, draw_rules_text
from clew.paper.symbols import square_centre

_RULES: tuple[Column, Column] = (
    {
        "paper.minotaur.aim-heading": ["paper.minotaur.aim"],
        "paper.minotaur.design-heading": [
            "paper.minotaur.design",
            "maze.hand-check",
            "paper.minotaur.design-close-call",
            "paper.minotaur.design-minotaurs",
        ],
        "paper.minotaur.compass-heading": ["paper.minotaur.compass"],
    },
    {
        "paper.minotaur.turn-heading": ["paper.minotaur.turn"],
        "paper.minotaur.fight-heading": [
            "paper.minotaur.fight",
            "paper.minotaur.fight-knock-back",
            "paper.minotaur.fight-thread",
        ],
        "paper.minotaur.winning-heading": [
            "paper.minotaur.winning",
            "paper.minotaur.winning-race",
            "paper.minotaur.winning-tally",
        ],
    },
)


def add_rules_page(pdf: PdfWriter, glint: bool = False) -> None:
    """Adds the page that says how to play Minotaur, with or without the glint."""
    left, right = _RULES
    if glint:
        left = {**left, "paper.minotaur.glint-heading": ["paper.minotaur.glint"]}
    with pdf.page(say("paper.minotaur.rules-title"), say("paper.minotaur.rules-note")):
        draw_rules_text(pdf, (left, right), "paper.minotaur.example")
        size = 15.0
        with pdf.transformed((10, 9)):
            thread = [square_centre(square, size) for square in ("A1", "A2", "B2", "B3")]
            pdf.line(thread, 0.6, DARK_GREY, dash=(1.2, 1.6))
            draw_plan(pdf, Plan(4, 2, (("A3", "B3"), ("A4", "B4")), "A1", "B4", ("B3",)), size)
