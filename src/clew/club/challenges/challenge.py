"""A challenge as it is stored, and finding one by its id."""

import secrets
from datetime import date
from random import Random
from typing import Literal

import msgspec
from msgspec import Struct

from clew.club.club import Club
from clew.club.daily.dates import LocalTime
from clew.club.daily.maze import new_daily_maze
from clew.club.documents import get_or_create
from clew.club.errors import MissingError
from clew.errors import IllegalError
from clew.minotaur.classic.referee import Deal
from clew.table.codes import LONGEST, new_code
from clew.table.entries import Player

DAILY = "daily"
#: A first attempt is listed under this and its challenge's id.
LISTED_PREFIX = "challenge "
#: Owns each challenge's document, under its id.
OWNER = "challenges"


class Challenge(Struct, frozen=True):
    """A published maze, as it is stored."""

    id: str
    designer: Player | None  #: None for a daily maze.
    designer_name: str | None
    deal: Deal
    par: int | None  #: The turns that the explorer bot takes on average.
    salt: str
    format: Literal[1] = 1
    title: str = ""
    closed: bool = False  #: Nobody but its designer can begin a run.

    def first_table(self, player: Player) -> str:
        """The code of a player's first attempt. Since it is fixed, nobody can have two."""
        return new_code(Random(f"{self.salt} {player}"), LONGEST)


async def find(club: Club, challenge_id: str) -> Challenge:
    """The challenge with an id. `DAILY` is the maze of the date that it is in UTC."""
    today = LocalTime.now().day
    if challenge_id in (DAILY, daily_id(today)):
        return await daily_maze(club, today)
    return await stored(club, challenge_id)


async def stored(club: Club, key: str) -> Challenge:
    """The challenge with an id, if it has been published or drawn. Raises `MissingError` if not."""
    body = await club.store.document(OWNER, key) if key.isascii() and key.isprintable() else None
    return read_challenge(body)


def read_challenge(body: bytes | None) -> Challenge:
    """The challenge in a document. Raises `MissingError` if there is no document."""
    if body is None:
        raise MissingError("challenge.missing")
    return msgspec.json.decode(body, type=Challenge)


def daily_id(day: date) -> str:
    """The id of a day's maze."""
    return f"{DAILY}-{day}"


async def daily_maze(club: Club, day: date) -> Challenge:
    """A day's maze, which whoever asks first has drawn at random."""

    async def draw() -> Challenge:
        deal, par = await club.workers.run(new_daily_maze, secrets.randbits(128), quick=True)
        return Challenge(daily_id(day), None, None, deal, par, secrets.token_hex(16))

    return await get_or_create(club.store, OWNER, daily_id(day), Challenge, draw)


async def require_designer(club: Club, challenge: Challenge, player: Player) -> None:
    """Raises `IllegalError` unless the player published the challenge."""
    if challenge.designer not in await club.store.players.ids(player):
        raise IllegalError("challenge.designer-only")
