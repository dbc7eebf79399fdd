"""Which person sat in each seat of a player's results."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from clew.table.entries import Player
from clew.table.views.results import Result


class Person(NamedTuple):
    """A player, whatever their name, or with a `guest` name someone who shared that player's device."""

    player: Player
    guest: str = ""


class People:
    """Tells people apart. `current` gives today's id for each former one."""

    def __init__(self, results: Sequence[Result], current: Mapping[Player, Player]) -> None:
        self._current = current
        self._names_alone = defaultdict[Player, Counter[str]](Counter)
        self._names = defaultdict[Player, Counter[str]](Counter)
        for result in results:
            for player, names in self._names_by_player(result).items():
                for name in names.values():
                    self._names[player][name] += 1
                    self._names_alone[player][name] += len(names) == 1

    def seated(self, result: Result) -> dict[int, Person]:
        """The person in each place. Of several at one device, its player is the one with their usual name."""
        people: dict[int, Person] = {}
        for player, names in self._names_by_player(result).items():
            own = self._own_place(player, names)
            people |= {place: Person(player, "" if place == own else name) for place, name in names.items()}
        return people

    def _own_place(self, player: Player, names: Mapping[int, str]) -> int:
        if len(names) == 1:
            return next(iter(names))
        alone, ever = self._names_alone[player], self._names[player]
        return max(names, key=lambda place: (alone[names[place]], ever[names[place]], names[place]))

    def _names_by_player(self, result: Result) -> dict[Player, dict[int, str]]:
        found: dict[Player, dict[int, str]] = {}
        for place, seat in enumerate(result.seats):
            if seat.player:
                found.setdefault(self._current.get(seat.player, seat.player), {})[place] = (
                    seat.name.casefold()
                )
        return found
