"""Opening a table at which to run a maze alone."""

from collections.abc import Collection
from random import SystemRandom

from clew.club.challenges.challenge import LISTED_PREFIX, Challenge
from clew.club.club import Club
from clew.errors import IllegalError
from clew.minotaur.classic.referee import Deal
from clew.minotaur.game import Minotaur
from clew.table.codes import LONGEST, new_code
from clew.table.entries import Player, Preset, Seat
from clew.table.handlers.lobby import prepared
from clew.table.names import seat_name


async def first_attempts(club: Club, challenge: Challenge, ids: Collection[Player]) -> list[str]:
    """The codes of a player's first attempts. Only someone who was once two players can have two."""
    return sorted(await club.store.lengths([challenge.first_table(each) for each in ids]))


async def open_attempt(club: Club, challenge: Challenge, player: Player, name: str, page: str = "") -> str:
    """The code of a table at which to run: the first attempt until that is over, and then an unlisted one."""
    page, ids = page or f"challenge?id={challenge.id}", await club.store.players.ids(player)
    if challenge.designer not in ids:
        begun = await first_attempts(club, challenge, ids)
        if not begun and not challenge.closed:
            begun, preset = [challenge.first_table(player)], Preset(page, LISTED_PREFIX + challenge.id)
            await club.create_log(
                begun[0], prepared(Minotaur.name, [_seat(player, name)], challenge.deal, preset)
            )
        for first in begun:
            if (await club.table(first)).table.playing:
                return first
        if challenge.closed:
            raise IllegalError("challenge.closed")
    return await open_trial(club, challenge.deal, player, name, page)


async def open_trial(club: Club, deal: Deal, player: Player, name: str, page: str) -> str:
    """The code of a new table at which to run a maze without being listed on any scoreboard."""
    code = new_code(SystemRandom(), LONGEST)
    await club.create_log(code, prepared(Minotaur.name, [_seat(player, name)], deal, Preset(page)))
    return code


def _seat(player: Player, name: str) -> Seat:
    return Seat(0, seat_name(name, []), player)
