"""Who sits where: joining, leaving, bots and the host's role."""

from collections.abc import Collection

from msgspec.structs import replace

from clew.errors import IllegalError
from clew.table import requests
from clew.table.entries import Change, Hosted, Played, Player, Seat, Seated, Stopped
from clew.table.names import bot_name, seat_name
from clew.table.requester import Requester
from clew.table.state import Table

MOST_SEATS = 12


def sit(table: Table, request: requests.Sit, requester: Requester) -> list[Change]:
    """Adds a seat. During a game it watches, and plays the next."""
    seat = Seat(table.length, seat_name(request.name, _names(table)), requester.player)
    added = _add_seat(table, seat)
    return [added, *people_first(table.changed([added])), *_host_if_none(table, requester)]


def take(table: Table, request: requests.Take, requester: Requester) -> list[Change]:
    """A latecomer takes over from a bot."""
    seat = table.seat(request.seat_id)
    if seat.player is not None:
        raise IllegalError("seat.taken")
    return [*give_seat(table, seat, requester.player, request.name), *_host_if_none(table, requester)]


def give_seat(table: Table, seat: Seat, player: Player | None, name: str) -> list[Change]:
    """Gives a seat to another player, who gives up one in which they waited for the next game."""
    waiting = [other for other in table.seats[len(table.lineup) :] if other.player == player][:1]
    table = replace(table, seats=tuple(other for other in table.seats if other not in waiting))
    name = seat_name(name, _names(table, but=seat))
    seated = with_seat(table, replace(seat, name=name, player=player, claimant=None, bot=None, left=False))
    in_game = table.match and table.playing and seat in table.lineup
    facts = table.match.seat_changed_hands(table.lineup.index(seat)) if table.match and in_game else []
    return [seated, Played(None, facts)] if facts else [seated]


def rename(table: Table, request: requests.Rename, requester: Requester) -> list[Change]:
    """Renames a seat."""
    seat = requester.managed_seat(table, request.seat_id)
    return [with_seat(table, replace(seat, name=seat_name(request.name, _names(table, but=seat))))]


def bot(table: Table, request: requests.Bot, requester: Requester) -> list[Change]:
    """Adds a bot, changes a bot's level, or has a bot stand in for a person."""
    requester.require_host(table)
    if request.seat_id is None:
        return [_add_seat(table, Seat(table.length, bot_name(_names(table)), bot=request.level))]
    return [with_seat(table, replace(table.seat(request.seat_id), bot=request.level))]


def promote(table: Table, request: requests.Promote, requester: Requester) -> list[Change]:
    """A seat changes places with the one before it."""
    requester.require_host(table)
    if table.match:
        raise IllegalError("seat.move-in-lobby")
    seats = list(table.seats)
    place = seats.index(table.seat(request.seat_id))
    seats.insert(max(0, place - 1), seats.pop(place))
    return [Seated(tuple(seats))]


def remove(table: Table, request: requests.Remove, requester: Requester) -> list[Change]:
    """Frees one seat."""
    return _vacate(table, [requester.managed_seat(table, request.seat_id)], requester)


def leave(table: Table, request: requests.Leave, requester: Requester) -> list[Change]:
    """A player gives up all their seats, and the host's role with them."""
    changes = _vacate(table, [seat for seat in table.seats if seat.player == requester.player], requester)
    if table.host == requester.player and not any(isinstance(change, Hosted) for change in changes):
        changes.append(Hosted(next((seat.player for seat in table.seats if seat.player), None)))
    return changes


def people_first(table: Table) -> list[Change]:
    """In the lobby, moves people ahead of bots, so that no person watches while a bot plays."""
    if table.match or not any(seat.player for seat in table.seats[len(table.lineup) :]):
        return []
    return [Seated(tuple(sorted(table.seats, key=lambda seat: seat.player is None)))]


def with_seat(table: Table, seat: Seat) -> Seated:
    """The seats, with this one in place of the one that has its id."""
    return Seated(tuple(seat if other.id == seat.id else other for other in table.seats))


def _vacate(table: Table, going: Collection[Seat], requester: Requester) -> list[Change]:
    if not going:
        return []
    in_game = table.lineup if table.match else ()
    seats = tuple(
        replace(seat, player=None, claimant=None, bot=seat.bot or "medium", left=True)
        if seat in going
        else seat
        for seat in table.seats
        if seat not in going or seat in in_game
    )
    changes: list[Change] = [Seated(seats)]
    for place, seat in enumerate(in_game):
        if (
            seat in going
            and seat.player == requester.player
            and table.match
            and table.match.may_resign(place)
        ):
            changes.append(Played(place, table.match.resign(place)))
            table = table.changed(changes[-1:])
    people = [seat.player for seat in seats if seat.player]
    if table.playing and not people:
        changes.append(Stopped())
    if table.host not in people and any(seat.player and seat.player == table.host for seat in going):
        changes.append(Hosted(next(iter(people), None)))
    return changes


def _add_seat(table: Table, seat: Seat) -> Seated:
    if len(table.seats) >= MOST_SEATS:
        raise IllegalError("table.full", seats=MOST_SEATS)
    return Seated((*table.seats, seat))


def _host_if_none(table: Table, requester: Requester) -> list[Change]:
    return [Hosted(requester.player)] if table.host is None else []


def _names(table: Table, but: Seat | None = None) -> list[str]:
    return [seat.name for seat in table.seats if seat != but]
