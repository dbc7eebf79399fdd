"""Who sat in each place of a game. A seat can outlast its person, and a person can change browsers."""

from msgspec import Struct

from clew.table.entries import Player, Seat
from clew.table.state import Table


class Person(Struct, frozen=True):
    """Someone who played, with the name and the browser that they had last."""

    name: str
    player: Player


class Roster:
    """Follows a game's seats through its entries."""

    def __init__(self) -> None:
        self.people: list[Person] = []
        #: By place in the game, an index into `people`. A bot's place is not in it.
        self.seated: dict[int, int] = {}
        self._lineup: tuple[Seat, ...] = ()

    def update(self, table: Table) -> None:
        """Notes who sits where now. A seat that goes straight to another browser is still its person's."""
        if table.lineup == self._lineup:
            return
        self._lineup = table.lineup
        for place, seat in enumerate(self._lineup):
            if seat.person is None:
                self.seated.pop(place, None)
                continue
            person = Person(seat.name, seat.person)
            if place not in self.seated:
                self.seated[place] = self._index_for(person)
            self.people[self.seated[place]] = person

    def _index_for(self, arrival: Person) -> int:
        """Someone who left and has come back is the same person. Anyone else is added."""
        for index, person in enumerate(self.people):
            if person.player == arrival.player and index not in self.seated.values():
                return index
        self.people.append(arrival)
        return len(self.people) - 1
