"""Draws each game's rules on one page, with an illustrated example at the bottom."""

from collections.abc import Mapping, Sequence

from clew.i18n import say
from clew.minotaur.mazes.plan import Plan
from clew.paper import symbols
from clew.paper.boards import draw_tracks, square_centre
from clew.paper.maze_sheets import draw_plan
from clew.paper.pdf_writer import BODY, DARK_GREY, LIGHT_GREY, Box, PdfWriter, Text

#: Catalogue keys: each heading, and the paragraphs under it.
_Column = Mapping[str, Sequence[str]]

_EXAMPLE_HEIGHT = 48.0
_GUTTER = 9.0

_ENIGMA_RULES: tuple[_Column, _Column] = (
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
_MINOTAUR_RULES: tuple[_Column, _Column] = (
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


def add_enigma_rules_page(pdf: PdfWriter, note: str) -> None:
    """Adds the page that says how to play Enigma. The note says how many can."""
    with pdf.page(say("paper.enigma.rules-title"), note):
        _draw_rules_text(pdf, _ENIGMA_RULES, "paper.enigma.example")
        size = 11.0
        with pdf.transformed((16 - 4 * size, 1 - 10 * size)):
            draw_tracks(pdf, [["K5", "K6", "K7", "L7", "M7"], ["L6", "L5", "M5", "M6"]], size, {"M7": 1})
            symbols.draw_piece(pdf, square_centre("K7", size), size * 0.85, 0)


def add_minotaur_rules_page(pdf: PdfWriter, glint: bool = False) -> None:
    """Adds the page that says how to play Minotaur, with or without the glint."""
    left, right = _MINOTAUR_RULES
    if glint:
        left = {**left, "paper.minotaur.glint-heading": ["paper.minotaur.glint"]}
    with pdf.page(say("paper.minotaur.rules-title"), say("paper.minotaur.rules-note")):
        _draw_rules_text(pdf, (left, right), "paper.minotaur.example")
        size = 15.0
        with pdf.transformed((10, 9)):
            thread = [square_centre(square, size) for square in ("A1", "A2", "B2", "B3")]
            pdf.line(thread, 0.6, DARK_GREY, dash=(1.2, 1.6))
            draw_plan(pdf, Plan(4, 2, (("A3", "B3"), ("A4", "B4")), "A1", "B4", ("B3",)), size)


def _draw_rules_text(pdf: PdfWriter, columns: tuple[_Column, _Column], example_key: str) -> None:
    """Draws two columns of rules and the example's text, all at one scale that fits the page."""
    width = (BODY.width - _GUTTER) / 2
    boxes = [
        Box(left, _EXAMPLE_HEIGHT + 3, width, BODY.height - _EXAMPLE_HEIGHT - 7)
        for left in (0, width + _GUTTER)
    ]
    texts = [[text for section in column.items() for text in _section_texts(*section)] for column in columns]
    scale = min(map(pdf.scale_to_fit, boxes, texts))
    for box, column in zip(boxes, texts, strict=True):
        pdf.paragraphs(box, column, scale)
    for y in BODY.top, _EXAMPLE_HEIGHT:
        pdf.line([(0.2, y), (BODY.right - 0.2, y)], 0.25, LIGHT_GREY)
    example_box = Box(width + _GUTTER, 0, width, _EXAMPLE_HEIGHT - 8)
    pdf.paragraphs(example_box, _section_texts("paper.example-heading", [example_key]), scale)


def _section_texts(heading: str, paragraphs: Sequence[str]) -> list[Text]:
    """A heading and its paragraphs, looked up by their catalogue keys."""
    return [Text(say(heading), 14, bold=True, gap=1), *(Text(say(key), 11, gap=0.5) for key in paragraphs)]
