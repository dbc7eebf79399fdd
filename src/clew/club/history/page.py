"""A player's own page. Nothing that it sends holds anyone's id."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clew.club.history import totals
from clew.club.history.old_figures import add_figures
from clew.club.history.people import People, Person
from clew.club.history.totals import BestRun, DayPlayed, Opponent, Played
from clew.club.workers import OwnedWorkers
from clew.errors import MalformedError
from clew.store import Store
from clew.table.entries import Player, decode_entry
from clew.table.views.results import Result

GAMES_ON_A_PAGE = 20
_MOST_NAMES = 3

_decode = msgspec.json.Decoder(Result).decode


class PastGame(Struct, frozen=True):
    """One finished game, from the player's seat."""

    code: str
    opened: int
    began: int
    ended: int
    estimated: bool
    game: str
    mode: str
    reason: str
    players: int
    others: list[str]  #: The names of the best placed few.
    place: int | None
    won: bool
    shared: bool  #: Someone else has the same place.
    turns: int | None  #: Of a run that reached the treasure.
    has_record: bool
    pruned: bool = False  #: Its table has gone, and the record with it.


class History(Struct, frozen=True):
    """What all of a player's results add up to."""

    days: list[DayPlayed]
    solved: int
    uncounted: int  #: The games whose riddles and runs are not known, since their results are too old.
    counting: bool  #: Some of those can still be read from their logs, and asking again reads more.
    friends: list[Opponent]
    bots: list[Opponent]
    runs: list[tuple[BestRun, PastGame]]
    games: list[PastGame]
    listed: int  #: The games on all pages.


async def history_of(store: Store, workers: OwnedWorkers, player: Player, zone: str, skip: int) -> History:
    """A player's totals, and a page of their games after the latest `skip`."""
    current = await store.players.current_ids_in_results(player)

    async def read() -> tuple[History, set[tuple[str, int]]]:
        return await workers.run(_added_up, await store.results(player, None), current, player, zone, skip)

    history, old_tables = await read()
    read_now, still_to_read = await add_figures(store, workers, old_tables)
    if read_now:
        history, _ = await read()
    stored = await _tables_still_stored(store, [*history.games, *(game for _, game in history.runs)])

    def checked(game: PastGame) -> PastGame:
        return replace(game, pruned=(game.code, game.opened) not in stored)

    return replace(
        history,
        counting=still_to_read > 0,
        games=list(map(checked, history.games)),
        runs=[(run, checked(game)) for run, game in history.runs],
    )


def _added_up(
    bodies: Sequence[bytes], current: Mapping[Player, Player], player: Player, zone: str, skip: int
) -> tuple[History, set[tuple[str, int]]]:
    """The history, and the tables whose results have no figures."""
    results = [result for result in map(_decode, bodies) if not result.practice]
    people, you, played = People(results, current), Person(player), []
    for result in results:
        seated = people.seated(result)
        played += [Played(result, place, seated) for place, person in seated.items() if person == you]
    old = [each.result for each in played if each.seat.figures is None]
    history = History(
        days=totals.days(played, zone),
        solved=sum((each.seat.figures or {}).get("solved", 0) for each in played),
        uncounted=len(old),
        counting=False,
        friends=totals.friends(played),
        bots=totals.bots(played),
        runs=[(run, _past_game(each)) for run, each in totals.best_runs(played)],
        games=list(map(_past_game, played[skip : skip + GAMES_ON_A_PAGE])),
        listed=len(played),
    )
    return history, {(result.code, result.opened) for result in old}


def _past_game(played: Played) -> PastGame:
    result, own = played.result, played.seat
    others = sorted((seat for seat in result.seats if seat is not own), key=lambda seat: seat.place or 0)
    return PastGame(
        code=result.code,
        opened=result.opened,
        began=result.began,
        ended=result.ended,
        estimated=result.estimated,
        game=result.game,
        mode=result.mode,
        reason=result.reason,
        players=len(result.seats),
        others=[seat.name for seat in others[:_MOST_NAMES]],
        place=own.place,
        won=own.won,
        shared=any(seat.place == own.place for seat in others),
        turns=(own.figures or {}).get("turns"),
        has_record=result.has_record,
    )


async def _tables_still_stored(store: Store, games: Sequence[PastGame]) -> set[tuple[str, int]]:
    """The code and opening time of each table that is still there. Another may have a pruned one's code."""
    found = set()
    for code, body in (await store.first_entries({game.code for game in games})).items():
        with suppress(MalformedError):
            found.add((code, decode_entry(body).at))
    return found
