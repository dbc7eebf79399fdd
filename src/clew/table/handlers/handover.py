"""Giving a seat back to its player: from a bot that stood in, or in another browser."""

from msgspec.structs import replace

from clew.errors import IllegalError
from clew.table import requests
from clew.table.entries import Change, Hosted, Player, Seat, Seated
from clew.table.handlers.seating import give_seat, with_seat
from clew.table.requester import Requester
from clew.table.state import Table


def without_stand_in(table: Table, seat: Seat) -> Seated:
    """The seats, with no bot standing in for this one's player."""
    return with_seat(table, replace(seat, bot=None))


def resume(table: Table, request: requests.Resume, requester: Requester) -> list[Change]:
    """A bot that stood in steps aside."""
    seat = requester.managed_seat(table, request.seat_id)
    return [without_stand_in(table, seat)] if seat.bot and seat.player else []


def claim(table: Table, request: requests.Claim, requester: Requester) -> list[Change]:
    """Someone asks for a seat. A browser cannot prove that it is theirs, so any other person has to say."""
    seat = table.seat(request.seat_id)
    if seat.player in (None, requester.player):
        raise IllegalError("seat.nobody-to-ask")
    if table.people == {seat.player} and seat.player in requester.away:
        return _move_seat(table, seat, requester.player)
    return [with_seat(table, replace(seat, claimant=requester.player))]


def grant(table: Table, request: requests.Grant, requester: Requester) -> list[Change]:
    """The seat goes to its claimant, or the claim is turned down."""
    seat = requester.managed_seat(table, request.seat_id)
    if seat.claimant is None:
        return []
    if not request.granted:
        return [with_seat(table, replace(seat, claimant=None))]
    if seat.player != requester.player and seat.player not in requester.away and not seat.bot:
        raise IllegalError("seat.owner-is-here", name=seat.name)
    return _move_seat(table, seat, seat.claimant)


def _move_seat(table: Table, seat: Seat, player: Player | None) -> list[Change]:
    """A host who moves to another browser takes the role along."""
    changes = give_seat(table, seat, player, seat.name)
    host_moved = table.host == seat.player and table.host not in table.changed(changes).people
    return [*changes, Hosted(player)] if host_moved else changes
