"""``clew print enigma`` and ``minotaur``: writes a print-and-play kit as a PDF."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from clew.cli.shared.files import load_file
from clew.cli.shared.language import Language
from clew.cli.shared.options import OnlyClassic, PackColumn, Seed, SideLength, seed_or_random
from clew.cli.shared.output import echo, exit_on_error
from clew.cli.shared.packs import LEVELS_HELP, card_levels, load_pack
from clew.enigma.boards.board import BOARDS_IN_A_SET, FEWEST_IN_PLAY, STANDARD_ROWS, BoardSet
from clew.enigma.boards.sets import LARGEST_SET, read_playable_set, shipped_set, unwinnable_choices
from clew.game import Level
from clew.i18n import OneOf, language, say, speaking
from clew.minotaur.mazes.maze import STANDARD_SIZE
from clew.riddles.card import read_cards

if TYPE_CHECKING:
    from clew.server.routes.kits import Order

app = typer.Typer(help="Make a kit to play on paper.", no_args_is_help=True)

Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="The file to write.", readable=False)
]
Paper = Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The size of the pages.")]


def _file_option(help: str) -> Any:
    return typer.Option(metavar="FILE", help=help, readable=False)


Font = Annotated[Path | None, _file_option("A TrueType font to use wherever it has the character.")]


@app.command()
def enigma(
    output: Output,
    paper: Paper = "a4",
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
        output.write_bytes(enigma_kit(board_set, chosen, paper, font_file))
    cards_printed = f"{len(chosen):,} of the pack's {len(whole):,} cards"
    echo(f"{output}: boards of {board_set.rows} rows, and {cards_printed}. Seed {seed}.")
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
    size: Annotated[int, typer.Option(help="The squares along each side, from 5 to 32.")] = STANDARD_SIZE,
    width: SideLength = None,
    height: SideLength = None,
    mazes: Annotated[
        int, typer.Option(min=0, max=200, metavar="N", help="Ready-made mazes, each with a map and a key.")
    ] = 0,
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
    from clew.paper import make_mazes, minotaur_kit

    if level and not mazes:
        raise typer.BadParameter("A level is for ready-made mazes. Say how many with --mazes.")
    width, height = (size if side is None else side for side in (width, height))
    seed = seed_or_random(seed)
    with printing(font) as font_file:
        made = make_mazes(Random(seed), mazes, width, height, level)
        output.write_bytes(minotaur_kit(width, height, made, paper, font_file, glint))
    extra = f", and {mazes} ready-made maze{'s' * (mazes != 1)}. Seed {seed}" if mazes else ""
    echo(f"{output}: sheets of {width} × {height}{extra}.")


def print_kit(order: "Order", pack: bytes | None) -> bytes:
    """Makes a PDF kit for the server's download route, since `server` may not import `paper` itself."""
    from clew.paper import printable_language

    with speaking(printable_language(order.lang)):
        return _kit(order, pack)


def _kit(order: "Order", pack: bytes | None) -> bytes:
    from clew.paper import choose_cards, enigma_kit, make_mazes, minotaur_kit, puzzle_sheets
    from clew.server.routes.kits import MinotaurOrder, PuzzlesOrder

    if isinstance(order, PuzzlesOrder):
        return puzzle_sheets(seed_or_random(order.seed), order.level, order.count, order.paper)
    rng = Random(order.seed)
    if isinstance(order, MinotaurOrder):
        mazes = make_mazes(rng, order.mazes, order.size, order.size, order.level)
        return minotaur_kit(order.size, order.size, mazes, order.paper, glint=order.glint)
    cards = choose_cards(rng, None if pack is None else read_cards(pack), order.level, order.cards)
    return enigma_kit(shipped_set(order.rows), cards, order.paper)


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
