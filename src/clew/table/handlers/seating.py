"""Changing the seats that are there: names, bots, their order, leaving, and the host's role."""

from collections.abc import Collection

from msgspec.structs import replace

from clew.errors import IllegalError
from clew.table import requests
from clew.table.entries import Barred, Change, Hosted, NameSet, Played, Player, Seat, Seated, Stopped
from clew.table.names import bot_name, seat_name
from clew.table.requester import Requester
from clew.table.state import MOST_SEATS, Table

#: The seats at a game for fewer, those that watch included.
_SEATS_AT_A_SMALL_GAME = 12


def rename(table: Table, request: requests.Rename, requester: Requester) -> list[Change]:
    """Renames a seat. A name that the host gives to someone else is not theirs to change back."""
    seat = requester.managed_seat(table, request.seat_id)
    if seat.player == requester.player != table.host and seat.player in table.access.set_names:
        raise IllegalError("name.set-by-host")
    name = seat_name(request.name, names_at(table, but=seat))
    renamed = with_seat(table, replace(seat, name=name))
    if seat.player is None or seat.player in (requester.player, table.host):
        return [renamed]
    return [renamed, NameSet(seat.player, name)]


def prefer(table: Table, request: requests.Prefer, requester: Requester) -> list[Change]:
    """Sets a seat's creature, or whether it helps with other players' turns."""
    seat = requester.managed_seat(table, request.seat_id)
    if any(other.creature == request.creature for other in table.seats if other is not seat):
        raise IllegalError("seat.creature-taken")
    helps = seat.helps if request.helps is None else request.helps
    changed = replace(seat, helps=helps, creature=request.creature or seat.creature)
    return [] if changed == seat else [with_seat(table, changed)]


def language(table: Table, request: requests.Language, requester: Requester) -> list[Change]:
    """Sets the language that a seat plays in."""
    seat = requester.managed_seat(table, request.seat_id)
    changed = replace(seat, lang=request.lang, page_lang=request.lang if request.of_page else seat.page_lang)
    return [] if changed == seat else [with_seat(table, changed)]


def bot(table: Table, request: requests.Bot, requester: Requester) -> list[Change]:
    """Adds a bot, changes a bot's level, or has a bot stand in for a person."""
    requester.require_host(table)
    if request.seat_id is None:
        if len(table.seats) >= (most := most_seats(table)):
            raise IllegalError("table.full", seats=most)
        return [add_seat(table, Seat(table.length, bot_name(names_at(table)), bot=request.level))]
    return [with_seat(table, replace(table.seat(request.seat_id), bot=request.level))]


def resume(table: Table, request: requests.Resume, requester: Requester) -> list[Change]:
    """A bot that stood in steps aside."""
    seat = requester.managed_seat(table, request.seat_id)
    return [with_seat(table, replace(seat, bot=None))] if seat.bot and seat.player else []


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
    """Frees one seat. The host stays host, and anyone else whose last seat is taken away stays out."""
    seat = requester.managed_seat(table, request.seat_id)
    changes = _vacate(table, [seat], requester)
    if seat.player is None or seat.player in (requester.player, table.host, *table.changed(changes).people):
        return changes
    return [*changes, Barred(seat.player, seat.id, seat.name)]


def leave(table: Table, request: requests.Leave, requester: Requester) -> list[Change]:
    """A player gives up all their seats. The host's role goes to someone in the game, if there is anyone.

    A teacher keeps it.
    """
    changes = _vacate(table, [seat for seat in table.seats if seat.player == requester.player], requester)
    if table.host != requester.player or table.settings.classroom:
        return changes
    after = table.changed(changes)
    heirs = after.without_programs((*after.starters, *(seat.player for seat in after.seats)))
    return [*changes, Hosted(next(iter(heirs), None))]


def most_seats(table: Table) -> int:
    """The most seats with which its game can start. More people may sit down, and make it a party."""
    return max(_SEATS_AT_A_SMALL_GAME, table.game.seats(table.options)[-1])


def require_room(table: Table) -> None:
    """Raises `IllegalError` if the table is full."""
    if table.full:
        raise IllegalError("table.full", seats=MOST_SEATS)


def add_seat(table: Table, seat: Seat) -> Seated:
    """The seats, with one more."""
    return Seated((*table.seats, seat))


def give_seat(table: Table, seat: Seat, player: Player, name: str, lang: str | None = None) -> list[Change]:
    """Gives a seat to another player, who gives up one in which they waited for the next game."""
    waiting = [other for other in table.seats[len(table.lineup) :] if other.player == player][:1]
    table = replace(table, seats=tuple(other for other in table.seats if other not in waiting))
    name = seat_name(name, names_at(table, but=seat))
    given = replace(seat, name=name, player=player, bot=None, left=False, program=False)
    if seat.player is None:  # Someone who moves to another browser keeps their language.
        given = replace(given, lang=lang, page_lang=lang)
    seated = with_seat(table, given)
    in_game = table.match and table.playing and seat in table.lineup
    facts = table.match.seat_changed_hands(table.lineup.index(seat)) if table.match and in_game else []
    return [seated, Played(None, facts)] if facts else [seated]


def people_first(table: Table) -> list[Change]:
    """In the lobby, moves people ahead of bots, so that no person watches while a bot plays."""
    if table.match or not any(seat.player for seat in table.seats[len(table.lineup) :]):
        return []
    return [Seated(tuple(sorted(table.seats, key=lambda seat: seat.player is None)))]


def with_seat(table: Table, seat: Seat) -> Seated:
    """The seats, with this one in place of the one that has its id."""
    return Seated(tuple(seat if other.id == seat.id else other for other in table.seats))


def names_at(table: Table, but: Seat | None = None) -> list[str]:
    """The names on the seats."""
    return [seat.name for seat in table.seats if seat != but]


def _vacate(table: Table, going: Collection[Seat], requester: Requester) -> list[Change]:
    """Removes seats. One that is in a game resigns if its own player leaves it, or else goes to a bot."""
    if not going:
        return []
    in_game = table.lineup if table.match else ()
    seats = tuple(
        replace(seat, player=None, bot=seat.bot or "medium", left=True) if seat in going else seat
        for seat in table.seats
        if seat not in going or seat in in_game
    )
    changes: list[Change] = [Seated(seats)]
    for place, seat in enumerate(in_game):
        leaves = seat in going and seat.player == requester.player
        if leaves and table.match and table.match.resigns_by_leaving(place):
            changes.append(Played(place, table.match.resign(place)))
            table = table.changed(changes[-1:])
    if table.playing and not any(seat.player for seat in seats):
        changes.append(Stopped())
    return changes
