"""A short summary of a table. It is stored beside the log, so that listing tables replays no log."""

from collections import Counter
from typing import Any, Literal

from msgspec import Struct

from clew.table.entries import Player
from clew.table.state import Table


class Summary(Struct, frozen=True):
    """A table's stage and players. It names players by id, so it is never sent as it is."""

    code: str
    game: str
    stage: Literal["lobby", "playing", "over"]
    host: Player | None
    names: list[str]
    waiting_for: list[Player]
    winners: tuple[int, ...]
    standings: list[dict[str, Any]]  #: Only at a table that is listed under a name.
    applications: dict[Player, int] = {}  #: How many waiting applications each player could answer.


def summary_of(table: Table) -> Summary:
    """The summary of a table as it stands."""
    match, listed = table.match, table.settings.preset and table.settings.preset.listed_under
    outcome = match.outcome if match else None
    waiting_for = []
    for place, prompt in enumerate(table.prompts):
        if prompt.actions and (player := table.seats[place].player):
            waiting_for.append(player)
    return Summary(
        code=table.code,
        game=table.settings.game,
        stage="lobby" if match is None else "over" if outcome else "playing",
        host=table.host,
        names=[seat.name for seat in table.seats],
        waiting_for=waiting_for,
        winners=outcome.winners if outcome else (),
        standings=match.position.standings() if listed and match and match.position else [],
        applications=_applications_by_answerer(table) if table.access.applications else {},
    )


def _applications_by_answerer(table: Table) -> dict[Player, int]:
    counts = Counter[Player]()
    owners = {seat.id: seat.player for seat in table.seats}
    for each in table.access.waiting:
        owner = None if each.seat_id is None or table.settings.classroom else owners.get(each.seat_id)
        counts.update(filter(None, {table.host, owner, *table.deputies()} - {each.player}))
    return dict(counts)


def members_of(table: Table) -> set[str]:
    """The names under which a table is found: its players, its host, and any that it is listed under."""
    preset, pair_of = table.settings.preset, table.settings.pair_of
    listings = preset.listed_under if preset else None, pairs_name(pair_of.code) if pair_of else None
    return table.people | set(filter(None, (table.host, *listings)))


def pairs_name(class_code: str) -> str:
    """The name under which the tables and results of a class's pairs are listed."""
    return f"pairs of {class_code}"
