"""Mazes that anyone may run alone: published challenges, the daily maze, and a designer's own trial."""

import hashlib
import secrets
import time
from collections.abc import Collection
from datetime import date
from random import Random, SystemRandom
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clew.club.club import Club
from clew.club.daily.dates import LocalTime
from clew.club.daily.maze import new_daily_maze
from clew.club.errors import MissingError
from clew.errors import IllegalError
from clew.minotaur.bots.quick_rating import quick_rating
from clew.minotaur.classic.referee import Deal
from clew.minotaur.game import Minotaur
from clew.minotaur.house_rules import STANDARD_RULES
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.maze import Maze
from clew.table.codes import LONGEST, new_code
from clew.table.entries import Player, Preset, Seat
from clew.table.handlers.lobby import prepared
from clew.table.names import seat_name
from clew.table.views.summary import Summary
from clew.text import one_line

MOST_ON_A_BOARD = 500
DAILY = "daily"
#: A first attempt is listed under this and its challenge's id. Such tables are never pruned.
LISTED_PREFIX = "challenge "

_OWN_PREFIX = "challenges/"
_OWNER = "challenges"
#: Owns an empty document for each attempt that a designer took off their board, under "challenge/table".
_REMOVED = "removed-attempts"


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


class Attempt(Struct, frozen=True):
    """One line of a challenge's scoreboard."""

    name: str
    result: Literal["finished", "knocked-out", "abandoned"]
    turns: int
    knockbacks: int
    yours: bool
    open: bool  #: Its runner can still carry on.
    table: str | None  #: Only for the runner and the designer, since a finished table shows the maze.
    live: bool  #: It is open, and its runner is at the table now.
    removed: bool  #: The designer took it off the board, so only its runner is shown it.


class Scoreboard(Struct, frozen=True):
    """A challenge as anyone may see it, with nothing of the maze but its size."""

    id: str
    designer: str | None
    yours: bool
    width: int
    height: int
    par: int | None
    attempts: list[Attempt]
    glint: bool
    title: str
    closed: bool


class Published(Struct, frozen=True):
    """A line of a designer's list of their challenges."""

    id: str
    published: int  #: In seconds since 1970.
    width: int
    height: int
    attempts: int
    fewest_turns: int | None
    title: str
    closed: bool


class _Listed(Struct, frozen=True):
    """Stored among a designer's own documents, so that their challenges can be found."""

    id: str
    published: int


async def publish(
    club: Club,
    designer: Player,
    name: str,
    maze: Maze,
    request_id: str = "",
    glint: bool = False,
    title: str = "",
) -> Challenge:
    """Makes a legal maze a challenge. The same request, by its id, always gives the same one."""
    if found := problems(maze):
        raise found[0].error()
    request = designer, request_id or secrets.token_hex(16), name, maze.plan, *["glint"] * glint
    key = hashlib.sha256(repr(request).encode()).hexdigest()[:16]
    challenge = await club.workers.run(_new_challenge, key, glint, maze, designer, seat_name(name, []))
    challenge = replace(challenge, title=one_line(title))
    await club.store.put(_OWNER, key, msgspec.json.encode(challenge), replace=False)
    await club.store.put(designer, _OWN_PREFIX + key, msgspec.json.encode(_Listed(key, int(time.time()))))
    return await find(club, key)


async def published_by(club: Club, designer: Player, most: int, skip: int = 0) -> list[Published]:
    """A player's challenges, latest first."""
    found = []
    for body in list((await club.store.documents(designer, _OWN_PREFIX)).values())[skip : skip + most]:
        listed = msgspec.json.decode(body, type=_Listed)
        try:
            board = await scoreboard(club, await find(club, listed.id), designer)
        except MissingError:  # It is being deleted.
            continue
        finishers = [attempt.turns for attempt in board.attempts if attempt.result == "finished"]
        found.append(
            Published(
                listed.id,
                listed.published,
                board.width,
                board.height,
                len(board.attempts),
                min(finishers, default=None),
                board.title,
                board.closed,
            )
        )
    return found


async def require_designer(club: Club, challenge: Challenge, player: Player) -> None:
    """Raises `IllegalError` unless the player published the challenge."""
    if challenge.designer not in await club.store.players.ids(player):
        raise IllegalError("challenge.designer-only")


async def edit(
    club: Club, challenge: Challenge, player: Player, title: str | None, closed: bool | None
) -> Challenge:
    """The designer gives a challenge a title, or closes or reopens it. None changes nothing."""
    await require_designer(club, challenge, player)
    edited = replace(
        challenge,
        title=challenge.title if title is None else one_line(title),
        closed=challenge.closed if closed is None else closed,
    )
    await club.store.put(_OWNER, edited.id, msgspec.json.encode(edited))
    return edited


async def withdraw(club: Club, designer: Player, challenge_id: str) -> None:
    """Deletes a challenge. Other people's runs at it are tables of their own, and stay."""
    await club.store.remove_under(_REMOVED, f"{challenge_id}/")
    await club.store.remove(_OWNER, challenge_id)
    await club.store.remove(designer, _OWN_PREFIX + challenge_id)


async def withdraw_challenges(club: Club, designer: Player) -> None:
    """Deletes all of a player's challenges."""
    for key in await club.store.documents(designer, _OWN_PREFIX):
        await withdraw(club, designer, key.removeprefix(_OWN_PREFIX))


async def find(club: Club, challenge_id: str) -> Challenge:
    """The challenge with an id. `DAILY` is the maze of the date that it is in UTC."""
    today = LocalTime.now().day
    if challenge_id in (DAILY, daily_id(today)):
        return await daily_maze(club, today)
    return await stored(club, challenge_id)


async def stored(club: Club, key: str) -> Challenge:
    """The challenge with an id, if it has been published or drawn. Raises `MissingError` if not."""
    body = await club.store.document(_OWNER, key) if key.isascii() and key.isprintable() else None
    if body is None:
        raise MissingError("challenge.missing")
    return msgspec.json.decode(body, type=Challenge)


def daily_id(day: date) -> str:
    """The id of a day's maze."""
    return f"{DAILY}-{day}"


async def daily_maze(club: Club, day: date) -> Challenge:
    """A day's maze, which whoever asks first has drawn at random."""
    key = daily_id(day)
    if not await club.store.document(_OWNER, key):
        deal, par = await club.workers.run(new_daily_maze, secrets.randbits(128), quick=True)
        drawn = Challenge(key, None, None, deal, par, secrets.token_hex(16))
        await club.store.put(_OWNER, key, msgspec.json.encode(drawn), replace=False)
    return await stored(club, key)


async def scoreboard(club: Club, challenge: Challenge, player: Player) -> Scoreboard:
    """Each first attempt: finishers by their turns, and then the rest."""
    ids = await club.store.players.ids(player)
    runs = await club.summaries(LISTED_PREFIX + challenge.id, MOST_ON_A_BOARD)
    removed = await club.store.documents(_REMOVED, f"{challenge.id}/") if challenge.designer else {}
    attempts = [
        _attempt(club, run, ids, challenge.designer, f"{challenge.id}/{run.code}" in removed)
        for run in reversed(runs)
    ]
    attempts = [attempt for attempt in attempts if attempt.yours or not attempt.removed]
    attempts.sort(key=lambda attempt: (0, attempt.turns) if attempt.result == "finished" else (1, 0))
    deal = challenge.deal
    yours = challenge.designer in ids
    return Scoreboard(
        challenge.id,
        challenge.designer_name,
        yours,
        deal.width,
        deal.height,
        challenge.par,
        attempts,
        deal.house_rules.glint,
        challenge.title,
        challenge.closed,
    )


async def set_removed(club: Club, challenge: Challenge, player: Player, table: str, removed: bool) -> None:
    """The designer takes the attempt at a table off the board, or puts it back. Its runner gets no other."""
    await require_designer(club, challenge, player)
    attempt = (await club.table(table)).table
    if (preset := attempt.settings.preset) is None or preset.listed_under != LISTED_PREFIX + challenge.id:
        raise MissingError("table.missing")
    key = f"{challenge.id}/{attempt.code}"
    await (club.store.put(_REMOVED, key, b"") if removed else club.store.remove(_REMOVED, key))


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


def _new_challenge(key: str, glint: bool, maze: Maze, designer: Player, name: str) -> Challenge:
    deal = Deal.alone(maze, glint)
    turns = quick_rating(maze, deal.house_rules).mean_turns
    return Challenge(key, designer, name, deal, round(turns) if turns else None, secrets.token_hex(16))


def _seat(player: Player, name: str) -> Seat:
    return Seat(0, seat_name(name, []), player)


def _attempt(
    club: Club, run: Summary, ids: Collection[Player], designer: Player | None, removed: bool
) -> Attempt:
    standing = run.standings[0]
    knocked_out = standing["knockbacks"] >= STANDARD_RULES.knockback_limit
    return Attempt(
        name=run.names[0],
        result="finished" if run.winners else "knocked-out" if knocked_out else "abandoned",
        turns=standing["turns"],
        knockbacks=standing["knockbacks"],
        yours=run.host in ids,
        open=run.stage == "playing",
        table=run.code if run.host in ids or designer in ids else None,
        live=run.stage == "playing" and run.host in club.present_at(run.code),
        removed=removed,
    )
