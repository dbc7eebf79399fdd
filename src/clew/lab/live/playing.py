"""Seats a bot at a live table, and plays one game with it."""

from collections.abc import Callable
from random import Random

from clew.errors import IllegalError
from clew.game import STOPPED, Outcome
from clew.games import game_named
from clew.lab.bots import find_bot_maker, import_bot_class
from clew.lab.checked_bot import CheckedBot
from clew.lab.live.connection import Connection
from clew.lab.live.link import socket_address
from clew.lab.live.messages import Table
from clew.table.names import LONGEST_NAME


def play_one_game(link: str, bot: str, name: str | None, tell: Callable[[str], None]) -> None:
    """Plays the named bot at the table of an invitation link, and tells how that goes.

    However it ends, the seat is given up, so that nobody is left waiting for it. Raises `IllegalError` if the
    bot fails or is turned away, and `MalformedError` if the bot or the table cannot be found.
    """
    address = socket_address(link)
    if ":" in bot:
        import_bot_class(bot)
    connection = Connection(address, tell)
    try:
        find_bot_maker(game_named(connection.table.game), bot)
        reply = connection.ask("sit", name=name or bot.rpartition(":")[2][:LONGEST_NAME], program=True)
        if reply.type != "done":
            raise IllegalError(reply.message)
        _wait_for_a_game(connection, tell)
        tell(_play(connection, bot, tell))
    finally:
        connection.close("withdraw", "leave")


def _wait_for_a_game(connection: Connection, tell: Callable[[str], None]) -> None:
    told = None
    while awaited := _what_is_awaited(connection.table):
        if awaited != told:
            tell(told := awaited)
        connection.wait()


def _what_is_awaited(table: Table) -> str | None:
    """Why the bot is not playing yet. None once it is in a game, which may be over already."""
    if table.place is None and table.access.own:
        if table.access.own.state != "waiting":
            raise IllegalError("The host did not let the bot in.")
        return "Waiting for the host to let the bot in."
    place = _require_seat(table)
    seated = f"Seated at table {table.code} as {table.seats[place].name}."
    if place >= table.players:
        return f"{seated} The game has no room for it now, so it waits for a place."
    return None if table.play else f"{seated} Waiting for the host to start."


def _play(connection: Connection, name: str, tell: Callable[[str], None]) -> str:
    """Plays the game that is under way, and says how it ended. The bot is asked once for each prompt."""
    table = connection.table
    began, game = table.began, game_named(table.game).for_options(table.play or {})
    bot = CheckedBot(game, name, Random())
    tell(f"Playing {game.name.title()}.")
    prompt = action = None
    while (table := connection.table).play and table.began == began:
        place, view = _require_seat(table), table.game_view()
        if view.outcome:
            return _ending(view.outcome, place)
        if not view.actions or (table.step and table.step.paused):
            connection.wait()
            continue
        if prompt != table.prompts[place]:
            prompt, action = table.prompts[place], bot.choose(view)
        reply = connection.ask("act", prompt=prompt, action=action)
        if reply.type == "refused" and reply.code != "table.paused":
            _require_seat(connection.table)
            raise IllegalError(f"The table refused the bot's action. {reply.message}")
        if connection.table is table:
            connection.wait()
    return "The game has ended."


def _require_seat(table: Table) -> int:
    if table.place is None:
        removed = table.access.barred
        raise IllegalError("The host has removed the bot." if removed else "The bot no longer has a seat.")
    return table.place


def _ending(outcome: Outcome, place: int) -> str:
    if outcome == STOPPED:
        return "The game was stopped."
    result = "The bot won" if place in outcome.winners else "The bot lost" if outcome.winners else "A draw"
    if outcome.places:
        return f"{result}: place {outcome.places[place]} of {len(outcome.places)}."
    return f"{result}."
