"""``clew print enigma`` and ``minotaur``: writes a print-and-play kit as a PDF."""

import re
import sys
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from clew.cli.shared.files import load_file
from clew.cli.shared.language import Language
from clew.cli.shared.options import (
    BoardFile,
    Height,
    OnlyClassic,
    Rows,
    Seed,
    Size,
    Width,
    file_option,
    number_option,
    seed_or_random,
)
from clew.cli.shared.output import echo
from clew.cli.shared.packs import LEVELS_HELP, AnswerColumn, PackFile, QuestionColumn, card_levels, load_pack
from clew.cli.shared.printing import Paper, printing
from clew.enigma.boards.board import BOARDS_IN_A_SET, FEWEST_IN_PLAY, STANDARD_ROWS, BoardSet
from clew.enigma.boards.sets import LARGEST_SET, read_playable_set, shipped_set, unwinnable_choices
from clew.game import Level
from clew.i18n import OneOf, language, say
from clew.kit_parts import EnigmaPart, MinotaurPart
from clew.minotaur.mazes.maze import STANDARD_SIZE

if TYPE_CHECKING:
    from clew.minotaur.formats.maze_file import MazeFile

app = typer.Typer(help="Make a PDF kit, to play on paper.", no_args_is_help=True)

Output = Annotated[Path, file_option("The file to write.", "--output", "-o", metavar="FILE.pdf")]


def _part_option(kind: Any) -> Any:
    names = ", ".join(get_args(kind))
    return typer.Option(
        "--part", metavar="PART", help=f"Print only this: {names}. Repeat it, or use commas, for more."
    )


Font = Annotated[
    Path | None, file_option("A TrueType font (.ttf), for characters that Clew's lacks, such as Chinese.")
]


@app.command()
def enigma(
    output: Output,
    paper: Paper = "a4",
    part: Annotated[list[str] | None, _part_option(EnigmaPart)] = None,
    rows: Rows = None,
    boards: BoardFile = None,
    pack: PackFile = None,
    question_column: QuestionColumn = None,
    answer_column: AnswerColumn = None,
    level: Annotated[list[str] | None, typer.Option(metavar="LEVEL", help=LEVELS_HELP)] = None,
    cards: Annotated[
        str | None,
        typer.Option(
            metavar="N|all", help="How many cards, picked at random. By default 60, or up to 240 of your own."
        ),
    ] = None,
    font: Font = None,
    seed: Seed = None,
    _lang: Language = None,
    _mode: OnlyClassic = None,
) -> None:
    """Print the rules, boards, pieces and riddle cards.

    You need only add a die. Print the PDF on one side, at actual size.

    \b
    Examples:
      clew print enigma -o enigma.pdf
      clew print enigma -o cards.pdf --part cards --pack riddles.xlsx
    """
    from clew.paper import choose_cards, enigma_kit
    from clew.riddles.builtin import builtin_pack, pack_language

    if boards and rows is not None:
        raise typer.BadParameter("A board file has its own rows. Give --rows or --boards, not both.")
    levels, most, seed = card_levels(level), _parse_card_count(cards), seed_or_random(seed)
    parts = _parse_parts(part, EnigmaPart)
    own, notes = load_pack(pack, question_column, answer_column)
    for note in notes:
        echo(note, err=True)
    with printing(font) as font_file:
        board_set = (
            load_file(boards, LARGEST_SET, read_playable_set)
            if boards
            else shipped_set(STANDARD_ROWS if rows is None else rows)
        )
        whole = own or builtin_pack(pack_language(language()))
        chosen = choose_cards(Random(seed), own or None, levels, most)
        output.write_bytes(enigma_kit(board_set, chosen, paper, font_file, parts))
    cards_printed = f"{len(chosen):,} of the pack's {len(whole):,} cards"
    boards_printed = f"boards of {board_set.rows} rows"
    named = [{"boards": boards_printed, "cards": cards_printed}.get(each, each) for each in parts]
    seed_used = f" Seed {seed}." if not parts or "cards" in parts else ""
    echo(f"{output}: {', '.join(named) or f'{boards_printed}, and {cards_printed}'}.{seed_used}")
    if len(board_set.boards) < BOARDS_IN_A_SET:
        _warn_of_a_short_set(board_set)


def _warn_of_a_short_set(board_set: BoardSet) -> None:
    """On paper the players choose the boards, so they have to know which choices cannot be won."""
    from clew.enigma.classic.dealing import player_counts

    echo(say("paper.enigma.short-set-note", counts=OneOf(player_counts(board_set))), err=True)
    for count in range(FEWEST_IN_PLAY, len(board_set.boards)):
        for problem in unwinnable_choices(board_set.boards, board_set.rows, count):
            echo(problem.message, err=True)


@app.command()
def minotaur(
    output: Output,
    paper: Paper = "a4",
    one_sheet: Annotated[
        bool,
        typer.Option(
            "--one-sheet",
            help="Print a whole game on one page, which looks like dotted paper. Its --size is at most 12.",
        ),
    ] = False,
    part: Annotated[list[str] | None, _part_option(MinotaurPart)] = None,
    size: Size = None,
    width: Width = None,
    height: Height = None,
    mazes: Annotated[int, number_option("Add this many ready-made mazes.", 0, 200)] = 0,
    maze: Annotated[
        list[Path] | None, file_option("Add a maze of your own, drawn as text. Repeat it for more.")
    ] = None,
    level: Annotated[
        Level | None, typer.Option(help="How long and dangerous the ready-made mazes are.")
    ] = None,
    glint: Annotated[
        bool,
        typer.Option("--glint", help="Add the house rule by which squares show how far the treasure is."),
    ] = False,
    font: Font = None,
    seed: Seed = None,
    _lang: Language = None,
    _mode: OnlyClassic = None,
) -> None:
    """Print the rules, compasses, tokens and blank sheets for two.

    You need only add pencils and a die. Each maze that you add gets two pages: a map, which shows
    only the start, and a key, which shows everything. Print the PDF on one side, at actual size.

    \b
    Examples:
      clew print minotaur -o minotaur.pdf
      clew print minotaur -o class.pdf --size 7 --mazes 15 --level easy
    """
    from clew.paper import make_mazes, minotaur_kit, one_sheet_kit

    if level and not mazes:
        raise typer.BadParameter("A level is for ready-made mazes. Say how many with --mazes.")
    parts, seed = _parse_parts(part, MinotaurPart), seed_or_random(seed)
    if one_sheet and (parts or mazes or maze):
        raise typer.BadParameter(say("kit.one-sheet-alone"))
    files = [_load_maze(path) for path in maze or ()]
    own, glint = [file.maze for file in files], glint or any(file.glint for file in files)
    usual = (own[0].width, own[0].height) if own else (STANDARD_SIZE, STANDARD_SIZE)
    across, down = usual if size is None else (size, size)
    width, height = across if width is None else width, down if height is None else height
    with printing(font) as font_file:
        if one_sheet:
            output.write_bytes(one_sheet_kit(width, height, paper, font_file, glint))
        else:
            made = make_mazes(Random(seed), mazes, width, height, level)
            output.write_bytes(minotaur_kit(width, height, own + made, paper, font_file, glint, parts))
    printed = (
        "one sheet with grids" if one_sheet else f"{', '.join(parts)}, for a size" if parts else "sheets"
    )
    yours = f", and {len(own)} of your mazes" if own else ""
    extra = f", and {mazes} ready-made maze{'s' * (mazes != 1)}. Seed {seed}" if mazes else ""
    echo(f"{output}: {printed} of {width} × {height}{yours}{extra}.")


def _load_maze(path: Path) -> "MazeFile":
    """Reads a maze file, and warns of any guess in reading it and any rule that it breaks."""
    from clew.minotaur.formats.read_text import LARGEST_DRAWING
    from clew.minotaur.mazes.design_rules import problems
    from clew.paper import read_own_maze

    file = load_file(path, LARGEST_DRAWING, read_own_maze)
    for warning in *file.notes, *(problem.message for problem in problems(file.maze)):
        echo(f"{path}: {warning}", err=True)
    return file


def _parse_parts(given: list[str] | None, kind: Any) -> list[Any]:
    """The parts that were named, in the kit's order."""
    known = get_args(kind)
    names = [name.strip().lower() for each in given or () for name in each.split(",")]
    for name in names:
        if name not in known:
            raise typer.BadParameter(
                f"It is one of {', '.join(known)}, not {name!r:.40}.", param_hint="--part"
            )
    return [name for name in known if name in names]


def _parse_card_count(cards: str | None) -> int | None:
    if cards is None:
        return None
    if cards.lower() == "all":
        return sys.maxsize
    if not re.fullmatch("[0-9]{1,9}", cards):
        raise typer.BadParameter("It is a number from 0 up, or all.", param_hint="--cards")
    return int(cards)
