"""Dealing a class into pairs, each at a table of its own that the teacher hosts."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from clew.errors import IllegalError
from clew.table.classes.safe_names import renamed
from clew.table.codes import LONGEST, new_code
from clew.table.entries import (
    Change,
    Configured,
    Hosted,
    Pair,
    Paired,
    PairOf,
    Player,
    Seat,
    Seated,
    Settings,
    Stopped,
)
from clew.table.handlers.lobby import begin_game, with_classic_game
from clew.table.names import bot_name
from clew.table.requester import Requester
from clew.table.state import Table


def require_teacher(table: Table, player: Player | None) -> None:
    """Raises `IllegalError` unless this is a class's own table, and the player its host."""
    if table.settings.classroom is None or table.settings.pair_of:
        raise IllegalError("class.not-a-class")
    if player != table.host:
        raise IllegalError("class.teacher-only")


def deal(table: Table, game: str, away: Collection[Player]) -> dict[Pair, list[Change]]:
    """Pairs the pupils who have no table yet, and gives the changes that open each one's.

    Those who are away are paired among themselves, so that nobody waits for them. The same table always
    gives the same pairs and codes, so a request that is sent twice opens nothing twice.
    """
    if table.playing:
        raise IllegalError("table.already-started")
    settings = replace(
        with_classic_game(table.settings, game),
        pair_of=PairOf(table.code),
        admission="locked",
        first=None,
        clock=None,
        minutes=None,
    )
    seats_three = 3 in replace(table, settings=settings).game.seats(settings.options[game])
    lots, pupils = Random(f"{table.host} {table.code} {table.opened} {table.length} {game}"), _unpaired(table)
    lots.shuffle(pupils)
    groups = [
        *_in_pairs([seat for seat in pupils if seat.player not in away], seats_three),
        *_in_pairs([seat for seat in pupils if seat.player in away], seats_three),
    ]
    return {
        Pair(new_code(lots, LONGEST), tuple(seat.id for seat in group)): _opening(table, settings, group)
        for group in groups
    }


def note_pairs(table: Table, pairs: Collection[Pair]) -> list[Change]:
    """Adds pairs whose tables are open, but for any with a pupil who has been given another meanwhile."""
    added = [pair for pair in pairs if _paired(table).isdisjoint(pair.seats)]
    return [Paired((*table.pairs, *added))] if added else []


def dismiss(table: Table) -> list[Change]:
    """Ends the game at a pair's table, and sends its pupils back to their class."""
    pair_of = table.settings.pair_of
    if pair_of is None or pair_of.dismissed:
        return []
    dismissed = Configured(replace(table.settings, pair_of=replace(pair_of, dismissed=True)))
    return [Stopped(), dismissed] if table.playing else [dismissed]


def _unpaired(table: Table) -> list[Seat]:
    paired = _paired(table)
    return [seat for seat in table.seats if seat.person not in (None, table.host) and seat.id not in paired]


def _paired(table: Table) -> set[int]:
    return {seat_id for pair in table.pairs for seat_id in pair.seats}


def _in_pairs(pupils: Sequence[Seat], seats_three: bool) -> list[Sequence[Seat]]:
    """An odd pupil makes a three, or else is left to play a bot."""
    groups = [pupils[first : first + 2] for first in range(0, len(pupils), 2)]
    if seats_three and len(pupils) % 2 and len(groups) > 1:
        groups[-2:] = [pupils[-3:]]
    return groups


def _opening(table: Table, settings: Settings, pupils: Sequence[Seat]) -> list[Change]:
    seats = [replace(seat, bot=None) for seat in pupils]
    if len(seats) == 1:
        seats.append(Seat(0, bot_name([seats[0].name]), bot="easy"))
    # A later seat's id is the number of its entry, so these keep below those.
    numbered = tuple(replace(seat, id=-1 - place) for place, seat in enumerate(seats))
    changes: list[Change] = [Hosted(table.host), Configured(settings), Seated(numbered)]
    changes += renamed(table, Table("").changed(changes))
    return [*changes, begin_game(Table("").changed(changes), 0, Requester(table.host))]
