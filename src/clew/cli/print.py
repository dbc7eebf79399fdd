"""``clew print enigma`` and ``minotaur``: writes a print-and-play kit as a PDF."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

import typer

from clew.cli.shared.files import load_file
from clew.cli.shared.language import Language
from clew.cli.shared.options import OnlyClassic, PackColumn, Seed, SideLength, seed_or_random
from clew.cli.shared.output import echo, exit_on_error
from clew.cli.shared.packs import LEVELS_HELP, card_levels, load_pack
from clew.enigma.boards.board import BOARDS_IN_A_SET, FEWEST_IN_PLAY, STANDARD_ROWS, BoardSet
from clew.enigma.boards.sets import LARGEST_SET, check_set, read_playable_set, shipped_set, unwinnable_choices
from clew.errors import IllegalError
from clew.game import Level
from clew.i18n import OneOf, language, say, speaking
from clew.kit_parts import EnigmaPart, MinotaurPart
from clew.minotaur.mazes.maze import STANDARD_SIZE
from clew.riddles.card import read_cards

if TYPE_CHECKING:
    from clew.minotaur.formats.maze_file import MazeFile
    from clew.server.routes.kits import MinotaurOrder, Order, Own

app = typer.Typer(help="Make a kit to play on paper.", no_args_is_help=True)

Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="The file to write.", readable=False)
]
Paper = Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The size of the pages.")]


def _file_option(help: str) -> Any:
    return typer.Option(metavar="FILE", help=help, readable=False)


def _part_option(kind: Any) -> Any:
    names = ", ".join(get_args(kind))
    return typer.Option("--part", metavar="PART", help=f"Print only this: {names}. Use commas for more.")


Font = Annotated[Path | None, _file_option("A TrueType font to use wherever it has the character.")]


@app.command()
def enigma(
    output: Output,
    paper: Paper = "a4",
    part: Annotated[list[str] | None, _part_option(EnigmaPart)] = None,
    rows: Annotated[
        int | None, typer.Option(help=f"Which of Clew's sets, from 7 to 19 rows. By default {STANDARD_ROWS}.")
    ] = None,
    boards: Annotated[Path | None, _file_option("A board file, in place of Clew's set.")] = None,
    pack: Annotated[Path | None, _file_option("Your own riddles, in place of the built-in ones.")] = None,
    question_column: PackColumn = None,
    answer_column: PackColumn = None,
    level: Annotated[list[str] | None, typer.Option(metavar="LEVEL", help=LEVELS_HELP)] = None,
    cards: Annotated[
        str | None,
        typer.Option(metavar="N|all", help="How many cards. By default 60, or up to 240 of your own."),
    ] = None,
    font: Font = None,
    seed: Seed = None,
    _lang: Language = None,
    _mode: OnlyClassic = None,
) -> None:
    """The rules, the boards, twelve pieces and riddle cards."""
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
        bool, typer.Option("--one-sheet", help="A whole silent game on what looks like dotted paper.")
    ] = False,
    part: Annotated[list[str] | None, _part_option(MinotaurPart)] = None,
    size: Annotated[
        int | None,
        typer.Option(help=f"The squares along each side, from 5 to 32. By default {STANDARD_SIZE}."),
    ] = None,
    width: SideLength = None,
    height: SideLength = None,
    mazes: Annotated[
        int, typer.Option(min=0, max=200, metavar="N", help="Ready-made mazes, each with a map and a key.")
    ] = 0,
    maze: Annotated[list[Path] | None, _file_option("A maze of your own. Repeat it for more.")] = None,
    level: Annotated[Level | None, typer.Option(help="How long and dangerous those mazes are.")] = None,
    glint: Annotated[
        bool,
        typer.Option("--glint", help="Add the house rule by which squares show how far the treasure is."),
    ] = False,
    font: Font = None,
    seed: Seed = None,
    _lang: Language = None,
    _mode: OnlyClassic = None,
) -> None:
    """The rules, compasses and tokens, and dotted sheets for two."""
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


def print_kit(order: "Order", own: "Own") -> bytes:
    """Makes a PDF kit for the server's download route, since `server` may not import `paper` itself."""
    from clew.paper import printable_language

    with speaking(printable_language(order.lang)):
        return _kit(order, own)


def _kit(order: "Order", own: "Own") -> bytes:
    from clew.paper import choose_cards, enigma_kit, puzzle_sheets
    from clew.server.routes.kits import MinotaurOrder, PuzzlesOrder

    if isinstance(order, PuzzlesOrder):
        return puzzle_sheets(seed_or_random(order.seed), order.level, order.count, order.paper)
    if isinstance(order, MinotaurOrder):
        return _minotaur_kit(order, own)
    if own.boards:
        check_set(own.boards)
    pack = None if own.cards is None else read_cards(own.cards)
    cards = choose_cards(Random(order.seed), pack, order.level, order.cards)
    return enigma_kit(own.boards or shipped_set(order.rows), cards, order.paper, parts=order.part)


def _minotaur_kit(order: "MinotaurOrder", own: "Own") -> bytes:
    from clew.paper import make_mazes, minotaur_kit, one_sheet_kit, read_own_maze

    if order.one_sheet:
        if order.part or order.mazes or own.drawing:
            raise IllegalError("kit.one-sheet-alone")
        return one_sheet_kit(order.size, order.size, order.paper, glint=order.glint)
    mazes = [read_own_maze(own.drawing.encode()).maze] if own.drawing else []
    width, height = (mazes[0].width, mazes[0].height) if mazes else (order.size, order.size)
    mazes += make_mazes(Random(order.seed), order.mazes, width, height, order.level)
    return minotaur_kit(width, height, mazes, order.paper, glint=order.glint, parts=order.part)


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


@contextmanager
def printing(font: Path | None) -> Iterator[bytes | None]:
    """Loads the font, turns to English if it cannot print the language, and reports any refusal."""
    from clew.paper import printable_language
    from clew.paper.fonts import LARGEST_FONT

    with exit_on_error():
        data = load_file(font, LARGEST_FONT, bytes) if font else None
        lang = printable_language(language(), data)
        if lang != language():
            echo(say("kit.in-english"), err=True)
        with speaking(lang):
            yield data
