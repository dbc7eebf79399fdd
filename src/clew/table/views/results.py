"""The result of a finished game: when it ended, which game it was, who played and their places."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from clew.game import Level
from clew.table.entries import Entry, Player
from clew.table.state import Table
from clew.table.state.score import places_in


class Placing(Struct, frozen=True):
    """How one seat did."""

    name: str
    player: Player | None  #: None for a bot, also for one that took over from someone who left.
    bot: Level | None
    place: int | None  #: From 1, and shared by those who are level. None if the game was stopped.
    won: bool
    figures: Mapping[str, int] | None = None  #: From `Match.figures`. None in a result older than those.


class Result(Struct, frozen=True):
    """One finished game, as it is stored. It names players by id, so it is never sent as it is."""

    code: str
    opened: int  #: With the code and `began`, this names the game, even if the code is used again.
    began: int
    ended: int  #: In seconds since 1970.
    game: str
    mode: str
    reason: str
    seats: tuple[Placing, ...]  #: In the order of play.
    estimated: bool = False  #: Whether `ended` was worked out from a log that has no dates.
    has_record: bool = True  #: False if it ended before play began.
    practice: bool = False  #: A lesson, or a run that is on no scoreboard.
    owners: frozenset[Player] = frozenset()  #: Its table's, who need not have played.
    class_code: str | None = None  #: At a pair's table, its class's.
    format: Literal[1] = 1

    @property
    def key(self) -> str:
        """The name under which it is stored. The games of one table sort in the order of play."""
        return f"{key_prefix(self.code, self.opened)}{self.began:09}"

    @property
    def players(self) -> set[Player]:
        """The people who played."""
        return {seat.player for seat in self.seats if seat.player}

    def merged(self, ids: Collection[Player], player: Player) -> Self:
        """The result, with a player's id in place of their former ones."""
        seats = tuple(replace(seat, player=player) if seat.player in ids else seat for seat in self.seats)
        return replace(self, seats=seats, owners=frozenset(player if o in ids else o for o in self.owners))


def key_prefix(code: str, opened: int | None = None) -> str:
    """How the keys of a table's results begin, or those of every table that has had a code."""
    return f"{code}/" if opened is None else f"{code}/{opened}/"


class PlacingView(Struct, frozen=True):
    """How one seat did, as a player is shown it."""

    name: str
    yours: bool
    bot: Level | None
    place: int | None
    won: bool


class ResultView(Struct, frozen=True):
    """A finished game, as one of its players or its table's owner is shown it."""

    code: str
    began: int
    ended: int
    game: str
    mode: str
    reason: str
    seats: list[PlacingView]
    has_record: bool
    owner: bool  #: This player opened its table.
    class_code: str | None


def result_view(result: Result, player: Player) -> ResultView:
    """A result with no player's id in it."""
    seats = [PlacingView(s.name, s.player == player, s.bot, s.place, s.won) for s in result.seats]
    return ResultView(
        result.code,
        result.began,
        result.ended,
        result.game,
        result.mode,
        result.reason,
        seats,
        result.has_record,
        player in result.owners,
        result.class_code,
    )


def result_of(before: Table, after: Table, ended: int, estimated: bool = False) -> Result | None:
    """The result of the game that one entry ended, if it ended one."""
    match = after.match
    if match is None or (outcome := match.outcome) is None or not before.playing:
        return None
    places = places_in(match, len(before.lineup))
    seats = tuple(
        Placing(
            name=seat.name,
            player=seat.player,
            bot=None if seat.player else seat.bot,
            place=places[place] if places else None,
            won=place in outcome.winners,
            figures=match.figures(place),
        )
        for place, seat in enumerate(before.lineup)  # Someone who resigns by leaving has no seat afterwards.
    )
    game = after.settings.game
    return Result(
        after.code,
        after.opened,
        after.began,
        ended,
        game,
        match.mode,
        outcome.reason,
        seats,
        estimated,
        has_record=match.position is not None,
        practice=after.is_practice,
        owners=after.owners,
        class_code=after.settings.pair_of.code if after.settings.pair_of else None,
    )


def results_in(code: str, log: Sequence[Entry], last_written: int) -> Iterator[Result]:
    """The results in a log, dated back from when its last entry was written.

    A log's clock stands still while no server runs, so an earlier game may be older than it is dated.
    """
    table = Table(code)
    for entry in log:
        before, table = table, table.after(entry)
        if result := result_of(before, table, last_written - (log[-1].at - entry.at) // 1000, estimated=True):
            yield result
