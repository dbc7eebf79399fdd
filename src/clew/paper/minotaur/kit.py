"""Makes Minotaur's PDF kit: the rules, compasses and tokens, blank sheets, and any ready-made mazes."""

from collections.abc import Collection, Sequence
from random import Random
from typing import get_args

from clew.errors import IllegalError
from clew.game import Level
from clew.i18n import say
from clew.kit_parts import MinotaurPart
from clew.minotaur.formats.maze_file import MazeFile, read_maze_file
from clew.minotaur.mazes.design_rules import end_problems
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze, check_size
from clew.minotaur.mazes.plan import Plan
from clew.paper.minotaur.compasses import add_compass_page
from clew.paper.minotaur.rules import add_rules_page
from clew.paper.minotaur.sheets import add_sheet_page, square_size, visible_from_start
from clew.paper.pdf_writer import PaperSize, PdfWriter


def make_mazes(rng: Random, count: int, width: int, height: int, level: Level | None = None) -> list[Maze]:
    """Generates legal mazes to print."""
    return [new_maze(rng, width, height, level) for _ in range(count)]


def read_own_maze(data: bytes) -> MazeFile:
    """Reads a maze file to print. It may break a rule of design, so long as it can be explored."""
    file = read_maze_file(data)
    check_size(file.maze.width, file.maze.height)
    for problem in end_problems(file.maze):
        raise problem.error()
    return file


def minotaur_kit(
    width: int,
    height: int,
    mazes: Sequence[Maze] = (),
    paper: PaperSize = "a4",
    font: bytes | None = None,
    glint: bool = False,
    parts: Collection[MinotaurPart] = (),
) -> bytes:
    """Makes the PDF, with these parts, or else all. Each maze has a map and a key, and the keys come last.

    With `glint` the rules include it, a key gives each square's number, and a map gives the start's (P16).
    """
    check_size(width, height)
    if not mazes and {"mazes", "maps", "keys"}.intersection(parts):
        raise IllegalError("kit.no-mazes")
    wanted = set(parts or get_args(MinotaurPart))
    pdf = PdfWriter(say("paper.minotaur.name"), paper, font)
    key_note = say("paper.sheet.key-note-with-glint" if glint else "paper.sheet.key-note")
    map_note = say("paper.sheet.map-note-with-glint" if glint else "paper.sheet.map-note")
    if "rules" in wanted:
        add_rules_page(pdf, glint)
    if "compasses" in wanted:
        add_compass_page(pdf, square_size(width, height))
    if "sheets" in wanted:
        for _ in range(2):
            add_sheet_page(pdf, say("paper.sheet.blank-key-title"), key_note, Plan(width, height))
            add_sheet_page(pdf, say("paper.sheet.blank-map-title"), map_note, Plan(width, height))
    if wanted & {"mazes", "maps"}:
        for number, maze in enumerate(mazes, 1):
            title = say("paper.sheet.map-title", number=number)
            numbers = {maze.start: maze.glint(maze.start)} if glint and maze.start else {}
            add_sheet_page(pdf, title, map_note, visible_from_start(maze.plan), numbers)
    if wanted & {"mazes", "keys"}:
        for number, maze in enumerate(mazes, 1):
            numbers = {square: maze.glint(square) for square in maze.ways if glint and square != maze.finish}
            add_sheet_page(pdf, say("paper.sheet.key-title", number=number), key_note, maze.plan, numbers)
    return pdf.to_bytes()
