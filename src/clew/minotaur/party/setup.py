"""How a party of Minotaur begins, as a record keeps it, and a party's usual sheet and rules."""

from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clew.errors import IllegalError
from clew.minotaur.formats.read_text import read_numbered
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.design_rules import end_problems
from clew.minotaur.mazes.maze import Maze
from clew.party import PLAYERS, check_players

USUAL_SIZE = 7
#: The options in which a party differs from the classic game unless its host says otherwise (P11, P16).
USUAL_OPTIONS: dict[str, Any] = {
    "width": USUAL_SIZE,
    "height": USUAL_SIZE,
    "house_rules": {"most_minotaurs": 2, "glint": True},
}
USUAL_TURNS = 20


def with_turn_limit(rules: HouseRules, width: int, height: int) -> HouseRules:
    """The rules with a party's turn limit, which grows with the sheet, unless they have their own (P12)."""
    grown = max(USUAL_TURNS, round(USUAL_TURNS * width * height / USUAL_SIZE**2))
    return replace(rules, turn_limit=rules.turn_limit or grown)


class Heat(NamedTuple):
    """A maze to be run, and the seat that drew it, if one did."""

    maze: Maze
    designer: int | None


class Setup(Struct, frozen=True, kw_only=True):
    """The mazes are in the order of their heats. Its house rules are complete, with the turn limit."""

    mode: Literal["party"] = "party"
    players: int
    mazes: tuple[tuple[str, ...] | str, ...]
    designers: tuple[int | None, ...] = ()  #: By maze. Empty if they are all Clew's.
    house_rules: HouseRules = STANDARD_RULES

    def heats(self) -> tuple[Heat, ...]:
        """The heats. Any mazes that meet M2 will do."""
        check_players(self.players)
        designers = self.designers or (None,) * len(self.mazes)
        if not 1 <= len(self.mazes) <= PLAYERS[-1] or len(designers) != len(self.mazes):
            raise IllegalError("minotaur.party.mazes-and-designers", most=PLAYERS[-1])
        heats = tuple(
            Heat(read_numbered(index, self.mazes[index]), seat) for index, seat in enumerate(designers)
        )
        for index, (maze, designer) in enumerate(heats):
            if designer is not None and designer not in range(self.players):
                raise IllegalError("party.no-such-seat", seat=designer)
            if found := end_problems(maze):
                raise IllegalError("minotaur.in-maze", index=index, problem=found[0].error().message)
        return heats

    def redrawn(self, heats: tuple[Heat, ...]) -> "Setup":
        """The setup with the mazes of its heats as Clew draws them, so that equal setups compare equal."""
        return replace(self, mazes=tuple(tuple(write_drawing(heat.maze).splitlines()) for heat in heats))

    def as_record(self) -> dict[str, Any]:
        """The setup as plain data."""
        return dict(msgspec.json.decode(msgspec.json.encode(self)))
