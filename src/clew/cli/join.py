"""``clew join``: seats a bot at a live table."""

from typing import Annotated

import typer

from clew.cli.shared.options import BOTS_HELP
from clew.cli.shared.output import echo, exit_status, exit_with_error
from clew.errors import ClewError


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's invitation link, in quotes.")],
    bot: Annotated[
        str,
        typer.Option(metavar="NAME_OR_MODULE:CLASS", help=f"The bot that plays. {BOTS_HELP}"),
    ],
    name: Annotated[
        str | None, typer.Option(metavar="NAME", help="The name on its seat. By default, the bot's.")
    ] = None,
) -> None:
    """Seat a bot at a live table, and play one game.

    Open a table in a browser, and copy its invitation link. The bot waits for the host to start. The exit
    status is 0 when the game has ended, whoever won, 1 if the bot fails or is turned away, and 2 if the bot
    or the table cannot be found.

    \b
    Example:
      clew join "LINK" --bot master
    """
    from clew.lab.live.playing import play_one_game

    try:
        play_one_game(link, bot, name, echo)
    except ClewError as error:
        exit_with_error(str(error), exit_status(error), as_json=False)
    except KeyboardInterrupt:
        echo("Interrupted. The bot has stopped playing.", err=True)
        raise
