"""Opening a table for a guided first game."""

from random import SystemRandom

from clew.club.club import Club
from clew.games import game_named
from clew.table.codes import LONGEST, new_code
from clew.table.entries import Player, Preset, Seat
from clew.table.handlers.lobby import prepared
from clew.table.names import BOT_NAMES, seat_name


async def open_lesson(club: Club, game: str, player: Player, name: str) -> str:
    """The code of a new table at which a player learns a game."""
    players, deal = game_named(game).lesson()
    learner = Seat(0, seat_name(name, []), player)
    bots = [Seat(n, seat_name(BOT_NAMES[n - 1], [learner.name]), bot="easy") for n in range(1, players)]
    code = new_code(SystemRandom(), LONGEST)
    await club.create_log(code, prepared(game, [learner, *bots], deal, Preset("./", guided=True)))
    return code
