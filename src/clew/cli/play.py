"""The commands ``clew play enigma`` and ``clew play minotaur``, which play in the terminal."""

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

from clew import i18n
from clew.cli.shared.files import load_file
from clew.cli.shared.language import Language
from clew.cli.shared.options import OnlyClassic, classic_mode
from clew.cli.shared.output import echo, exit_on_error
from clew.cli.shared.packs import LEVELS_HELP, card_levels, load_pack
from clew.cli.shared.settings import options_from_flags, read_settings
from clew.errors import ClewError
from clew.game import Level
from clew.text import one_line

if TYPE_CHECKING:
    from clew.terminal.setup import NewGame
    from clew.terminal.sitting import Sitting

app = typer.Typer(help="Play in this terminal, against bots or at one keyboard.", no_args_is_help=True)


def _option(help: str, *names: str, panel: str = "A new game", **more: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel=panel, show_default=False, **more)


def _file_option(help: str, *names: str, panel: str = "A new game") -> Any:
    return _option(help, *names, panel=panel, metavar="FILE", readable=False)


Names = Annotated[
    list[str] | None,
    _option("Someone at this keyboard. Repeat it for each.", "--player", "-p", metavar="NAME"),
]
Bots = Annotated[int | None, _option("How many bots. By default, one if you are alone.", min=0, metavar="N")]
BotLevel = Annotated[Level | None, _option("How well the bots play. By default, easy.")]
OwnBot = Annotated[
    str | None,
    _option("This bot plays the bots' seats.", "--bot", metavar="NAME_OR_MODULE:CLASS", panel="Any game"),
]
Seed = Annotated[int | None, _option("The same seed and the same choices give the same game.", metavar="N")]
Column = Annotated[str | None, _option("In the pack: its heading, or its number from 1.", metavar="COLUMN")]
SaveFile = Annotated[
    Path | None, _file_option("Keep the game here, not in your data folder.", panel="Any game")
]
New = Annotated[bool, _option("Start afresh. An unfinished game is set aside.", "--new", panel="Any game")]
Pace = Annotated[
    Literal["slow", "normal", "fast", "instant"] | None, _option("How quickly bots move.", panel="Any game")
]
Plain = Annotated[bool, _option("Draw with ASCII only, and no colour.", "--plain", panel="Any game")]

_OPTIONS_FOR_ANY_GAME = "save", "new", "pace", "plain", "_lang", "bot"


@app.command()
def enigma(
    context: typer.Context,
    names: Names = None,
    bots: Bots = None,
    bot_level: BotLevel = None,
    bot: OwnBot = None,
    rows: Annotated[
        int | None, _option("The rows of a board, from 7 to 19. By default, 13.", metavar="N")
    ] = None,
    boards: Annotated[Path | None, _file_option("Play on the set in this board file.")] = None,
    pack: Annotated[Path | None, _file_option("Draw riddles from this pack.")] = None,
    question_column: Column = None,
    answer_column: Column = None,
    level: Annotated[list[str] | None, _option(LEVELS_HELP, metavar="LEVEL")] = None,
    seed: Seed = None,
    save: SaveFile = None,
    new: New = False,
    pace: Pace = None,
    plain: Plain = False,
    _lang: Language = None,
    _mode: OnlyClassic = None,
) -> None:
    """Race to the far door, and solve riddles to swap boards. An unfinished game is resumed."""
    from clew.enigma.boards.sets import LARGEST_SET, read_playable_set
    from clew.terminal.enigma.options import with_riddles
    from clew.terminal.setup import NewGame

    with _requiring_terminal():
        levels, options = card_levels(level), options_from_flags(rows=rows)
        if boards:
            own = load_file(boards, LARGEST_SET, read_playable_set)
            options = {"rows": own.rows, **options, "boards": msgspec.to_builtins(own)}
        cards, notes = load_pack(pack, question_column, answer_column)
        new_game = NewGame("enigma", names or (), bots, bot_level or "easy", options, seed=seed)
        new_game = with_riddles(new_game, levels, cards, one_line(pack.name) if pack else "")
        _play(new_game, notes, context, save, new, pace, plain)


@app.command()
def minotaur(
    context: typer.Context,
    names: Names = None,
    bots: Bots = None,
    bot_level: BotLevel = None,
    bot: OwnBot = None,
    mode: Annotated[
        str | None,
        _option(
            "By default a race, or with --bots 0 alone, a tally.",
            metavar="race|tally",
            parser=classic_mode("race", "tally"),
        ),
    ] = None,
    size: Annotated[int | None, _option("Squares a side, from 5 to 32. By default, 9.", metavar="N")] = None,
    width: Annotated[int | None, _option("For an oblong sheet.", metavar="N")] = None,
    height: Annotated[int | None, _option("For an oblong sheet.", metavar="N")] = None,
    level: Annotated[Level | None, _option("How long and dangerous Clew's mazes are.")] = None,
    draw: Annotated[bool | None, _option("Draw each other's mazes. By default Clew does.", "--draw")] = None,
    mazes: Annotated[
        list[Path] | None, _file_option("A drawing to explore. Repeat it for each seat.", "--maze")
    ] = None,
    rules: Annotated[
        list[str] | None,
        _option(
            "A house rule, such as glint, treasure_shown or turn_limit=40.", "--rule", metavar="KEY[=VALUE]"
        ),
    ] = None,
    seed: Seed = None,
    save: SaveFile = None,
    new: New = False,
    pace: Pace = None,
    plain: Plain = False,
    _lang: Language = None,
) -> None:
    """Explore a maze blind, past its minotaurs to the treasure. An unfinished game is resumed."""
    from clew.minotaur.formats.read_text import LARGEST_DRAWING
    from clew.minotaur.house_rules import house_rules_from
    from clew.terminal.minotaur.options import read_legal_maze, with_drawing, with_mazes
    from clew.terminal.setup import NewGame

    with _requiring_terminal():
        chosen = read_settings(rules or ())
        house, given_mazes, notes = house_rules_from(chosen), [], []
        for path in mazes or ():
            maze, remarks, glint = load_file(path, LARGEST_DRAWING, lambda data: read_legal_maze(data, house))
            given_mazes.append(maze)
            if glint:
                chosen.setdefault("glint", True)
            notes += [i18n.say("terminal.file-note", file=path.name, note=remark) for remark in remarks]
        options = options_from_flags(size, width=width, height=height, mode=mode, level=level)
        options["house_rules"] = msgspec.to_builtins(house_rules_from(chosen))
        new_game = NewGame("minotaur", names or (), bots, bot_level or "easy", options, seed=seed)
        new_game = with_mazes(new_game, given_mazes)
        _play(with_drawing(new_game) if draw else new_game, notes, context, save, new, pace, plain)


@contextmanager
def _requiring_terminal() -> Iterator[None]:
    """Refuses to run without a terminal, and turns any refusal into a message and an exit status."""
    with exit_on_error():
        if not has_terminal():
            raise ClewError("terminal.no-terminal")
        yield


def has_terminal() -> bool:
    """Whether keys can be read and a screen drawn."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)) and (
        os.environ.get("TERM") != "dumb"
    )


def _play(
    new_game: "NewGame",
    notes: list[str],
    context: typer.Context,
    path: Path | None,
    new: bool,
    pace: str | None,
    plain: bool,
) -> None:
    """Resumes the saved game or starts the new one, and runs the app until someone quits."""
    from clew.lab.checked_bot import bots_by_seat
    from clew.table.requests import Configure
    from clew.terminal.app import ClewApp
    from clew.terminal.save import Save
    from clew.terminal.scene import display_name
    from clew.terminal.setup import resume_or_start

    def should_resume(saved: "Sitting") -> bool:
        if all(
            value in (None, [], ())
            for key, value in context.params.items()
            if key not in _OPTIONS_FOR_ANY_GAME
        ):
            return True
        names = [display_name(seat.name) for seat in saved.table.seats]
        echo(i18n.say("terminal.save.unfinished", players=names))
        return not typer.confirm(i18n.say("terminal.save.confirm-new"), default=None)

    save = Save(path) if path else Save.default_for(new_game.game)
    bot = context.params["bot"]
    own_bot = bots_by_seat(new_game.game, bot, new_game.seed) if bot else None
    sitting, notices = resume_or_start(new_game, save, new, should_resume)
    sitting.own_bot = own_bot
    if pace:
        sitting.request(Configure, pace=pace)
    for note in notes + notices:
        echo(note)
    plain = plain or codecs.lookup(sys.stderr.encoding).name != "utf-8"
    client = ClewApp(sitting, plain, notice=" ".join(notices + notes))
    if failure := client.run(mouse=False):
        raise ClewError.of(failure)
    if sitting.table.playing:
        flags = [*(["--save", str(path)] if path else []), *(["--bot", bot] if bot else [])]
        again = shlex.join(["clew", "play", new_game.game, *flags])
        echo(i18n.say("terminal.save.kept", command=again))
    raise typer.Exit(client.return_code or 0)
