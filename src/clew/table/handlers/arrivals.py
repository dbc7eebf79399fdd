"""Getting a seat: sitting down, taking over from a bot, claiming one's own, and the answers to those."""

from msgspec.structs import replace

from clew.errors import IllegalError
from clew.table import requests
from clew.table.codes import is_unguessable
from clew.table.creatures import free_creature
from clew.table.entries import (
    Answered,
    Application,
    Applied,
    Change,
    Hosted,
    NameSet,
    Player,
    Readmitted,
    Seat,
)
from clew.table.handlers.seating import add_seat, give_seat, names_at, people_first, require_room
from clew.table.names import seat_name
from clew.table.requester import Requester
from clew.table.state import Table

#: The host's device may hold every seat.
MOST_SEATS_FOR_A_GUEST = 4


def sit(table: Table, request: requests.Sit, requester: Requester) -> list[Change]:
    """Adds a seat. During a game it watches, and plays the next."""
    assert requester.player
    return _arrive(
        table,
        Application(
            table.length,
            requester.player,
            "sit",
            name=request.name,
            creature=request.creature,
            lang=request.lang,
            program=request.program,
        ),
    )


def take(table: Table, request: requests.Take, requester: Requester) -> list[Change]:
    """A latecomer takes over from a bot."""
    assert requester.player
    return _arrive(
        table,
        Application(table.length, requester.player, "take", request.seat_id, request.name, lang=request.lang),
    )


def claim(table: Table, request: requests.Claim, requester: Requester) -> list[Change]:
    """Someone asks for a seat. A browser cannot prove that it is theirs, so another person has to say.

    At a table for one there is nobody to ask, and knowing its long code is the proof.
    """
    seat, player = table.seat(request.seat_id), requester.player
    assert player
    _require_not_barred(table, player)
    if table.game.one_device_each and any(other.player == player for other in table.lineup):
        raise IllegalError("table.one-device-each")
    if seat.player in (None, player):
        raise IllegalError("seat.nobody-to-ask")
    alone = {table.host, *table.people} == {seat.player} and seat.player in requester.away
    unguarded = table.settings.admission == "open" and not table.settings.classroom
    if alone and unguarded and is_unguessable(table.code):
        return _move_seat(table, seat, player)
    return _apply(table, Application(table.length, player, "claim", seat.id))


def withdraw(table: Table, request: requests.Withdraw, requester: Requester) -> list[Change]:
    """Takes back one's application, or clears its answer from one's screen."""
    application = table.access.application_of(requester.player)
    return [Answered(application.id, "withdrawn")] if application else []


def grant(table: Table, request: requests.Grant, requester: Requester) -> list[Change]:
    """Answers an application: the one that is named, or else the oldest claim to a seat."""
    if request.seat_id is not None:
        requester.managed_seat(table, request.seat_id)
    elif request.application is None:
        raise IllegalError("application.not-named")
    named = [
        each
        for each in table.access.waiting
        if request.application in (None, each.id) and request.seat_id in (None, each.seat_id)
    ]
    if not named:
        return []
    application = min(named, key=lambda each: each.player == requester.player)
    if application.player == requester.player:
        raise IllegalError("application.your-own")
    if application.kind != "claim" or application.seat_id is None:
        requester.require_host(table)
        admitted = _seat(table, application) if request.granted else []
        return [Answered(application.id, "granted" if request.granted else "refused"), *admitted]
    seat = requester.managed_seat(table, application.seat_id)
    if not request.granted:
        return [Answered(application.id, "refused")]
    if seat.player != requester.player and seat.player not in requester.away and not seat.bot:
        raise IllegalError("seat.owner-is-here", name=seat.name)
    return [Answered(application.id, "granted"), *_move_seat(table, seat, application.player)]


def readmit(table: Table, request: requests.Readmit, requester: Requester) -> list[Change]:
    """Lets someone who was removed sit down again."""
    requester.require_real_host(table)
    return [Readmitted(each.player) for each in table.access.barred if each.seat_id == request.seat_id]


def _arrive(table: Table, application: Application) -> list[Change]:
    """Seats someone, or has them wait for the host, or refuses them."""
    player, admission = application.player, table.settings.admission
    _require_not_barred(table, player)
    changes = _seat(table, application)  # This checks the name and the seat, also for someone who must wait.
    held = [seat for seat in table.seats if seat.player == player]
    only_moves = application.kind == "take" and any(seat not in table.lineup for seat in held)
    if held and not only_moves and table.game.one_device_each:
        raise IllegalError("table.one-device-each")
    if table.host in (None, player) or only_moves:
        return changes
    if admission == "locked":
        raise IllegalError("table.locked")
    if held:
        _require_fair_share(len(held), table.changed(changes), application)
    if admission == "approve" or (held and player in table.access.set_names):
        return _apply(table, replace(application, name=seat_name(application.name, [])))
    return changes


def _seat(table: Table, application: Application) -> list[Change]:
    """The changes that give an applicant a new seat, or a bot's."""
    player = application.player
    host: list[Change] = [Hosted(player)] if table.host is None and not application.program else []
    held = [seat for seat in table.seats if seat.player == player]
    another_person = any(application.kind == "sit" or seat in table.lineup for seat in held)
    name = application.name if another_person else table.access.set_names.get(player, application.name)
    if application.seat_id is None:
        require_room(table)  # At a full table no creature is free.
        creature = free_creature([seat.creature for seat in table.seats], application.creature)
        new = Seat(
            table.length,
            seat_name(name, names_at(table)),
            player,
            creature=creature,
            program=application.program,
        )
        added = add_seat(table, replace(new, lang=application.lang, page_lang=application.lang))
        return [added, *people_first(table.changed([added])), *host]
    seat = table.seat(application.seat_id)
    if seat.player is not None:
        raise IllegalError("seat.taken")
    return [*give_seat(table, seat, player, name, application.lang), *host]


def _require_fair_share(held: int, after: Table, application: Application) -> None:
    """A guest's browser may hold a few seats, but its second or later is never the last one to be had."""
    if held >= MOST_SEATS_FOR_A_GUEST:
        raise IllegalError("seat.too-many", most=MOST_SEATS_FOR_A_GUEST)
    none_left = all(seat.player for seat in after.seats) if application.kind == "take" else after.full
    if none_left:
        raise IllegalError("seat.last-one")


def _require_not_barred(table: Table, player: Player) -> None:
    if table.access.bars(player):
        raise IllegalError("table.removed")


def _apply(table: Table, application: Application) -> list[Change]:
    """Records an application, unless the same one is already waiting."""
    last = table.access.application_of(application.player)
    return [] if last and replace(last, id=application.id) == application else [Applied(application)]


def _move_seat(table: Table, seat: Seat, player: Player) -> list[Change]:
    """Gives a seat to its player's other browser. A host who moves takes the role along."""
    changes = give_seat(table, seat, player, seat.name)
    if seat.player in table.access.set_names:
        changes.append(NameSet(player, seat.name))
    host_moved = table.host == seat.player and table.host not in table.changed(changes).people
    return [*changes, Hosted(player)] if host_moved else changes
