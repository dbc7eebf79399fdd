"""A challenge's board of first attempts, and taking one off it."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from clew.club.challenges.challenge import LISTED_PREFIX, Challenge, require_designer
from clew.club.club import Club
from clew.club.errors import MissingError
from clew.minotaur.house_rules import STANDARD_RULES
from clew.table.entries import Player
from clew.table.views.summary import Summary

MOST_ON_A_BOARD = 500
#: Owns an empty document for each attempt that a designer took off their board, under "challenge/table".
REMOVED = "removed-attempts"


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


async def scoreboard(club: Club, challenge: Challenge, player: Player) -> Scoreboard:
    """Each first attempt: finishers by their turns, and then the rest."""
    ids = await club.store.players.ids(player)
    runs = await club.summaries(LISTED_PREFIX + challenge.id, MOST_ON_A_BOARD)
    removed = await club.store.documents(REMOVED, f"{challenge.id}/") if challenge.designer else {}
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
    await (club.store.put(REMOVED, key, b"") if removed else club.store.remove(REMOVED, key))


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
