"""The names at a class's table: typed and filtered, or those of the seats' creatures."""

from msgspec.structs import replace

from clew.errors import IllegalError
from clew.table import requests
from clew.table.creatures import Creature, free_creature
from clew.table.entries import Change, Seat, Seated
from clew.table.names import seat_name
from clew.table.requester import Requester
from clew.table.state import Table


def with_safe_name(table: Table, request: requests.Request, requester: Requester) -> requests.Request:
    """The request, with a name that the class may see. The teacher may give any, as to a real Dick."""
    classroom = table.settings.classroom
    if classroom is None or not isinstance(request, requests.Sit | requests.Take | requests.Rename):
        return request
    if classroom.names == "creatures":
        if isinstance(request, requests.Rename):
            raise IllegalError("class.creature-names")
        creature = "owl" if table.full else free_creature([seat.creature for seat in table.seats])
        return replace(request, name=_name_of(creature))  # What was typed is never stored.
    if requester.player != table.host and _is_rude(seat_name(request.name, [])):
        raise IllegalError("class.rude-name")
    return request


def renamed(before: Table, after: Table) -> list[Change]:
    """Names seats after their creatures: all if they must be, and rude ones as a table becomes a class."""
    classroom = after.settings.classroom
    if classroom is None or (classroom.names == "filtered" and before.settings.classroom):
        return []
    seats: list[Seat] = list(after.seats)
    for place, seat in enumerate(seats):
        if seat.creature and classroom.names == "creatures":
            seats[place] = replace(seat, name=_name_of(seat.creature))
        elif seat.creature and _is_rude(seat.name):
            seats[place] = replace(seat, name=seat_name(_name_of(seat.creature), [s.name for s in seats]))
    return [] if tuple(seats) == after.seats else [Seated(tuple(seats))]


def _name_of(creature: Creature) -> str:
    """In English. A browser shows it in its own language."""
    return creature.title()


def _is_rude(name: str) -> bool:
    from clew.table.classes.name_filter import is_rude  # Its library is slow to import.

    return is_rude(name)
