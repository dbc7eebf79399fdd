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
from clew.cli.shared.options import (
    ENIGMA_BOTS,
    MINOTAUR_BOTS,
    BoardFile,
    Height,
    OnlyClassic,
    Rows,
    Rules,
    Size,
    Width,
    classic_mode,
    file_option,
    number_option,
)
from clew.cli.shared.output import echo, exit_on_error
from clew.cli.shared.packs import LEVELS_HELP, AnswerColumn, PackFile, QuestionColumn, card_levels, load_pack
from clew.cli.shared.settings import options_from_flags, read_settings
from clew.errors import ClewError
from clew.game import Level
from clew.text import one_line

if TYPE_CHECKING:
    from clew.terminal.setup import NewGame
    from clew.terminal.sitting import Sitting

app = typer.Typer(help="Play in this terminal, against bots or friends.", no_args_is_help=True)


Names = Annotated[
    list[str] | None,
    typer.Option("--player", "-p", metavar="NAME", help="Someone at this keyboard. Repeat it for each."),
]
Bots = Annotated[
    int | None, number_option("How many bots. By default one if you are alone, or else none.", 0)
]
BotLevel = Annotated[Level | None, typer.Option(help="How well the bots play. By default, easy.")]
Seed = Annotated[int | None, number_option("The same seed and the same choices give the same game.")]
SaveFile = Annotated[Path | None, file_option("Save and resume the game here, not in your data folder.")]
New = Annotated[
    bool, typer.Option("--new", help="Start a new game. An unfinished one is kept under another name.")
]
Pace = Annotated[
    Literal["slow", "normal", "fast", "instant"] | None, typer.Option(help="How quickly bots move.")
]
Plain = Annotated[bool, typer.Option("--plain", help="Draw with ASCII only, and no colour.")]


def _bot_option(names: str) -> Any:
    help = f"Play against this bot: {names}, or your own as module:Class."
    return typer.Option(metavar="NAME_OR_MODULE:CLASS", help=help)


#: Any other option asks for a new game, so the player is asked before an unfinished one is resumed.
_OPTIONS_FOR_ANY_GAME = "save", "new", "pace", "plain", "_lang", "bot"


@app.command()
def enigma(
    context: typer.Context,
    names: Names = None,
    bots: Bots = None,
    bot_level: BotLevel = None,
    bot: Annotated[str | None, _bot_option(ENIGMA_BOTS)] = None,
    rows: Rows = None,
    boards: BoardFile = None,
    pack: PackFile = None,
    question_column: QuestionColumn = None,
    answer_column: AnswerColumn = None,
    level: Annotated[
        list[str] | None,
        typer.Option(metavar="LEVEL", help=f"{LEVELS_HELP} By default the first two, or all of your own."),
    ] = None,
    seed: Seed = None,
    save: SaveFile = None,
    new: New = False,
    pace: Pace = None,
    plain: Plain = False,
    _lang: Language = None,
    _mode: OnlyClassic = None,
) -> None:
    """Race to the far door, solving riddles to swap boards.

    It is for 2 to 12 players. Press ? for the rules and keys, and q to quit. Every move is saved, and the
    same command resumes an unfinished game.

    \b
    Examples:
      clew play enigma
      clew play enigma -p Ann -p Bob --bots 2 --pack riddles.xlsx
    """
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
    bot: Annotated[str | None, _bot_option(MINOTAUR_BOTS)] = None,
    mode: Annotated[
        str | None,
        typer.Option(
            metavar="race|tally",
            parser=classic_mode("race", "tally"),
            help="The first to the treasure wins a race, and the fewest turns win a tally. "
            "By default a race, unless you play alone with --bots 0.",
        ),
    ] = None,
    size: Size = None,
    width: Width = None,
    height: Height = None,
    level: Annotated[Level | None, typer.Option(help="How long and dangerous Clew's mazes are.")] = None,
    draw: Annotated[
        bool | None, typer.Option("--draw", help="Draw each other's mazes. By default, Clew draws them.")
    ] = None,
    mazes: Annotated[
        list[Path] | None,
        file_option("Explore this maze, drawn as text. Repeat it for the second player.", "--maze"),
    ] = None,
    rules: Rules = None,
    seed: Seed = None,
    save: SaveFile = None,
    new: New = False,
    pace: Pace = None,
    plain: Plain = False,
    _lang: Language = None,
) -> None:
    """Explore a hidden maze, past minotaurs, to its treasure.

    It is for one or two players. Press ? for the rules and keys, and q to quit. Every move is saved, and the
    same command resumes an unfinished game.

    \b
    Examples:
      clew play minotaur --draw
      clew play minotaur --bots 0 --maze maze.txt --rule glint
    """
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
    streams = sys.stdin, sys.stdout, sys.stderr
    return os.environ.get("TERM") != "dumb" and all(stream and stream.isatty() for stream in streams)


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
        given = {key for key, value in context.params.items() if value not in (None, [], ())}
        if given.issubset(_OPTIONS_FOR_ANY_GAME):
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
