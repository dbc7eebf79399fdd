"""What a designer does with their challenges: publishing, listing, editing and deleting."""

import hashlib
import secrets
import time

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clew.club.challenges.challenge import OWNER, Challenge, find, read_challenge, require_designer
from clew.club.challenges.scoreboard import REMOVED, scoreboard
from clew.club.club import Club
from clew.club.documents import update
from clew.club.errors import MissingError
from clew.minotaur.bots.quick_rating import quick_rating
from clew.minotaur.classic.referee import Deal
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.maze import Maze
from clew.table.entries import Player
from clew.table.names import seat_name
from clew.text import one_line

_OWN_PREFIX = "challenges/"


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
    await club.store.put(OWNER, key, msgspec.json.encode(challenge), replace=False)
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


async def edit(
    club: Club, challenge: Challenge, player: Player, title: str | None, closed: bool | None
) -> Challenge:
    """The designer gives a challenge a title, or closes or reopens it. None changes nothing."""
    await require_designer(club, challenge, player)

    def edited(before: Challenge) -> Challenge:
        return replace(
            before,
            title=before.title if title is None else one_line(title),
            closed=before.closed if closed is None else closed,
        )

    return await update(club.store, OWNER, challenge.id, read_challenge, edited)


async def withdraw(club: Club, designer: Player, challenge_id: str) -> None:
    """Deletes a challenge. Other people's runs at it are tables of their own, and stay."""
    await club.store.remove_under(REMOVED, f"{challenge_id}/")
    await club.store.remove(OWNER, challenge_id)
    await club.store.remove(designer, _OWN_PREFIX + challenge_id)


async def withdraw_challenges(club: Club, designer: Player) -> None:
    """Deletes all of a player's challenges."""
    for key in await club.store.documents(designer, _OWN_PREFIX):
        await withdraw(club, designer, key.removeprefix(_OWN_PREFIX))


def _new_challenge(key: str, glint: bool, maze: Maze, designer: Player, name: str) -> Challenge:
    deal = Deal.alone(maze, glint)
    turns = quick_rating(maze, deal.house_rules).mean_turns
    return Challenge(key, designer, name, deal, round(turns) if turns else None, secrets.token_hex(16))
