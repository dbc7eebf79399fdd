"""Giving a seat back to its player: from a bot that stood in, or in another browser."""

from msgspec.structs import replace

from clew.errors import IllegalError
from clew.table import requests
from clew.table.entries import Change, Hosted, Player, Seat, Seated
from clew.table.requester import Requester
from clew.table.seating import handed_to, reseated
from clew.table.state import Table


def handed_back(table: Table, seat: Seat) -> Seated:
    """The seats, with no bot standing in for this one's player."""
    return reseated(table, replace(seat, bot=None))


def resume(table: Table, request: requests.Resume, requester: Requester) -> list[Change]:
    """A bot that stood in steps aside."""
    seat = requester.must_manage(table, request.seat)
    return [handed_back(table, seat)] if seat.bot and seat.player else []


def claim(table: Table, request: requests.Claim, requester: Requester) -> list[Change]:
    """Someone asks for a seat. A browser cannot prove that it is theirs, so any other person has to say."""
    seat = table.seat(request.seat)
    if seat.player in (None, requester.player):
        raise IllegalError("There is nobody to ask for that seat.")
    if table.people == {seat.player} and seat.player in requester.away:
        return _moved(table, seat, requester.player)
    return [reseated(table, replace(seat, claimant=requester.player))]


def grant(table: Table, request: requests.Grant, requester: Requester) -> list[Change]:
    """The seat goes to its claimant, or the claim is turned down."""
    seat = requester.must_manage(table, request.seat)
    if seat.claimant is None:
        return []
    if not request.granted:
        return [reseated(table, replace(seat, claimant=None))]
    if seat.player != requester.player and seat.player not in requester.away and not seat.bot:
        raise IllegalError(f"{seat.name} is here, so only they can hand their seat over.")
    return _moved(table, seat, seat.claimant)


def _moved(table: Table, seat: Seat, player: Player | None) -> list[Change]:
    """A host who moves to another browser takes the role along."""
    changes = handed_to(table, seat, player, seat.name)
    host_moved = table.host == seat.player and table.host not in table.changed(changes).people
    return [*changes, Hosted(player)] if host_moved else changes
