"""``clew join``: seats a bot at a live table."""

from typing import Annotated

import typer

from clew.cli.shared.output import echo, exit_status, exit_with_error
from clew.errors import ClewError


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's invitation link, in quotes.")],
    bot: Annotated[
        str,
        typer.Option(metavar="NAME_OR_MODULE:CLASS", help="One of Clew's bots, such as master, or your own."),
    ],
    name: Annotated[str | None, typer.Option(help="The name on its seat. By default, the bot's.")] = None,
) -> None:
    """Seat a bot at a live table, and play one game."""
    from clew.lab.live.playing import play_one_game

    try:
        play_one_game(link, bot, name, echo)
    except ClewError as error:
        exit_with_error(str(error), exit_status(error), as_json=False)
    except KeyboardInterrupt:
        echo("Interrupted. The bot has stopped playing.", err=True)
        raise
