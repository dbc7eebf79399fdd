"""Makes Minotaur's PDF kit: the rules, compasses and tokens, blank sheets, and any ready-made mazes."""

from collections.abc import Sequence
from random import Random

from clew.game import Level
from clew.i18n import say
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze, check_size
from clew.minotaur.mazes.plan import Plan
from clew.paper.cutouts import add_compass_page
from clew.paper.maze_sheets import add_sheet_page, square_size, visible_from_start
from clew.paper.pdf_writer import PaperSize, PdfWriter
from clew.paper.rule_pages import add_minotaur_rules_page


def make_mazes(rng: Random, count: int, width: int, height: int, level: Level | None = None) -> list[Maze]:
    """Generates legal mazes to print."""
    return [new_maze(rng, width, height, level) for _ in range(count)]


def minotaur_kit(
    width: int,
    height: int,
    mazes: Sequence[Maze] = (),
    paper: PaperSize = "a4",
    font: bytes | None = None,
    glint: bool = False,
) -> bytes:
    """Makes the PDF. Each maze has a map and a key on pages of their own, and the keys come last.

    With `glint` the rules include it, a key gives each square's number, and a map gives the start's (P16).
    """
    check_size(width, height)
    pdf = PdfWriter(say("paper.minotaur.name"), paper, font)
    add_minotaur_rules_page(pdf, glint)
    add_compass_page(pdf, square_size(width, height))
    key_note = say("paper.sheet.key-note-with-glint" if glint else "paper.sheet.key-note")
    map_note = say("paper.sheet.map-note-with-glint" if glint else "paper.sheet.map-note")
    for _ in range(2):
        add_sheet_page(pdf, say("paper.sheet.blank-key-title"), key_note, Plan(width, height))
        add_sheet_page(pdf, say("paper.sheet.blank-map-title"), map_note, Plan(width, height))
    for number, maze in enumerate(mazes, 1):
        title = say("paper.sheet.map-title", number=number)
        numbers = {maze.start: maze.glint(maze.start)} if glint and maze.start else {}
        add_sheet_page(pdf, title, map_note, visible_from_start(maze.plan), numbers)
    for number, maze in enumerate(mazes, 1):
        numbers = {square: maze.glint(square) for square in maze.ways if glint and square != maze.finish}
        add_sheet_page(pdf, say("paper.sheet.key-title", number=number), key_note, maze.plan, numbers)
    return pdf.to_bytes()
