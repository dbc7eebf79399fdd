"""``clew play enigma`` and ``clew play minotaur``."""

import codecs
import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import msgspec
import typer

from clew.cli.common import load, say, wrong_call
from clew.cli.packs import LEVELS_HELP, card_levels, load_pack
from clew.cli.settings import given, read_settings
from clew.errors import ClewError
from clew.game import Level
from clew.text import one_line

if TYPE_CHECKING:
    from clew.terminal.setup import Wish
    from clew.terminal.sitting import Sitting

app = typer.Typer(help="Play in this terminal, against bots or at one keyboard.", no_args_is_help=True)


def _option(help: str, *names: str, panel: str = "A new game", **more: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel=panel, show_default=False, **more)


def _file(help: str, *names: str, panel: str = "A new game") -> Any:
    return _option(help, *names, panel=panel, metavar="FILE", readable=False)


Names = Annotated[
    list[str] | None,
    _option("Someone at this keyboard. Repeat it for each.", "--player", "-p", metavar="NAME"),
]
Bots = Annotated[int | None, _option("How many bots. By default, one if you are alone.", min=0, metavar="N")]
BotLevel = Annotated[Level | None, _option("How well the bots play. By default, easy.")]
Seed = Annotated[int | None, _option("The same seed and the same choices give the same game.", metavar="N")]
Column = Annotated[str | None, _option("In the pack: its heading, or its number from 1.", metavar="COLUMN")]
SaveFile = Annotated[Path | None, _file("Keep the game here, not in your data folder.", panel="Any game")]
New = Annotated[bool, _option("Start afresh. An unfinished game is set aside.", "--new", panel="Any game")]
Pace = Annotated[
    Literal["slow", "normal", "fast", "instant"] | None, _option("How quickly bots move.", panel="Any game")
]
Plain = Annotated[bool, _option("Draw with ASCII only, and no colour.", "--plain", panel="Any game")]

_FOR_ANY_GAME = "save", "new", "pace", "plain"


@app.command()
def enigma(
    context: typer.Context,
    names: Names = None,
    bots: Bots = None,
    bot_level: BotLevel = None,
    rows: Annotated[
        int | None, _option("The rows of a board, from 7 to 19. By default, 13.", metavar="N")
    ] = None,
    boards: Annotated[Path | None, _file("Play on the set in this board file.")] = None,
    pack: Annotated[Path | None, _file("Draw riddles from this pack.")] = None,
    question_column: Column = None,
    answer_column: Column = None,
    level: Annotated[list[str] | None, _option(LEVELS_HELP, metavar="LEVEL")] = None,
    seed: Seed = None,
    save: SaveFile = None,
    new: New = False,
    pace: Pace = None,
    plain: Plain = False,
) -> None:
    """Race to the far door, and solve riddles to swap boards. An unfinished game is resumed."""
    from clew.enigma.boards.sets import LARGEST_SET, read_playable_set
    from clew.terminal.enigma.options import with_riddles
    from clew.terminal.setup import Wish

    with _in_a_terminal():
        levels, options = card_levels(level), given(rows=rows)
        if boards:
            own = load(boards, LARGEST_SET, read_playable_set)
            options = {"rows": own.rows, **options, "boards": msgspec.to_builtins(own)}
        cards, notes = load_pack(pack, question_column, answer_column)
        wish = Wish("enigma", names or (), bots, bot_level or "easy", options, seed=seed)
        wish = with_riddles(wish, levels, cards, one_line(pack.name) if pack else "")
        _play(wish, notes, context, save, new, pace, plain)


@app.command()
def minotaur(
    context: typer.Context,
    names: Names = None,
    bots: Bots = None,
    bot_level: BotLevel = None,
    mode: Annotated[
        Literal["race", "tally"] | None, _option("By default a race, or with --bots 0 alone, a tally.")
    ] = None,
    size: Annotated[int | None, _option("Squares a side, from 5 to 32. By default, 9.", metavar="N")] = None,
    width: Annotated[int | None, _option("For an oblong sheet.", metavar="N")] = None,
    height: Annotated[int | None, _option("For an oblong sheet.", metavar="N")] = None,
    level: Annotated[Level | None, _option("How long and dangerous Clew's mazes are.")] = None,
    mazes: Annotated[
        list[Path] | None, _file("A drawing to explore. Repeat it for each seat.", "--maze")
    ] = None,
    rules: Annotated[
        list[str] | None,
        _option("A house rule, such as treasure_shown or turn_limit=40.", "--rule", metavar="KEY[=VALUE]"),
    ] = None,
    seed: Seed = None,
    save: SaveFile = None,
    new: New = False,
    pace: Pace = None,
    plain: Plain = False,
) -> None:
    """Explore a maze blind, past its minotaurs to the treasure. An unfinished game is resumed."""
    from clew.minotaur.formats.read_text import LARGEST_DRAWING
    from clew.minotaur.house_rules import house_rules_from
    from clew.terminal.minotaur.options import read_legal_maze, with_mazes
    from clew.terminal.setup import Wish

    with _in_a_terminal():
        house, brought, notes = house_rules_from(read_settings(rules or ())), [], []
        for path in mazes or ():
            maze, remarks = load(path, LARGEST_DRAWING, lambda data: read_legal_maze(data, house))
            brought.append(maze)
            notes += [f"{path.name}: {remark}" for remark in remarks]
        options = given(size, width=width, height=height, mode=mode, level=level)
        options["house_rules"] = msgspec.to_builtins(house)
        wish = Wish("minotaur", names or (), bots, bot_level or "easy", options, seed=seed)
        _play(with_mazes(wish, brought), notes, context, save, new, pace, plain)


@contextmanager
def _in_a_terminal() -> Iterator[None]:
    with wrong_call():
        if not has_terminal():
            raise ClewError(
                "clew play needs a terminal for both its input and its output. "
                "`clew serve` plays in a browser, and `clew simulate` has bots play."
            )
        yield


def has_terminal() -> bool:
    """Whether keys can be read and a screen drawn."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)) and (
        os.environ.get("TERM") != "dumb"
    )


def _play(
    wish: "Wish",
    notes: list[str],
    context: typer.Context,
    path: Path | None,
    new: bool,
    pace: str | None,
    plain: bool,
) -> None:
    from clew.table.requests import Configure
    from clew.terminal.app import ClewApp
    from clew.terminal.save import Save
    from clew.terminal.setup import sit_down

    def resumes(saved: "Sitting") -> bool:
        if all(value in (None, [], ()) for key, value in context.params.items() if key not in _FOR_ANY_GAME):
            return True
        say(f"There is an unfinished game: {', '.join(seat.name for seat in saved.table.seats)}.")
        return not typer.confirm("Set it aside, and start the new one? No resumes it", default=None)

    save = Save(path) if path else Save.usual(wish.game)
    sitting, news = sit_down(wish, save, new, resumes)
    if pace:
        sitting.ask(Configure, pace=pace)
    for note in notes + news:
        say(note)
    plain = plain or codecs.lookup(sys.stderr.encoding).name != "utf-8"
    game = ClewApp(sitting, plain, notice=" ".join(news + notes))
    if failure := game.run(mouse=False):
        raise ClewError(failure)
    if sitting.table.playing:
        again = shlex.join(["clew", "play", wish.game, *(["--save", str(path)] if path else [])])
        say(f"The game is kept. `{again}` resumes it.")
    raise typer.Exit(game.return_code or 0)
