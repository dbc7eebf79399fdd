"""The mazes that the players of a party draw (P11), and the lots that pick which are run (P12)."""

from collections.abc import Mapping
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from clew.game import RefereeContext
from clew.minotaur.formats.read_text import read_drawing
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.handing_in import Concealed, Designed, Source, TookBack, legal_maze_in
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.party.setup import Setup

#: With more mazes than the first, only the second number are run (P12).
_ALL_RUN_UP_TO, _RUN_OF_MORE = 6, 5


class DrewLots(Struct, frozen=True, tag_field="fact", tag="drew-lots"):
    """The fact of which seats' mazes will be run, in the order of their heats."""

    designers: tuple[int, ...]


class Design(Struct, frozen=True):
    """A seat's own maze."""

    plan: Plan
    drawing: str
    source: Source | None  #: None while it is taken back.
    concealed: bool = False


class Sheets(Struct, frozen=True):
    """A sheet for each seat that was there at the start, and what has been handed in."""

    players: int
    width: int
    height: int
    rules: HouseRules
    designs: Mapping[int, Design] = {}

    def is_in(self, seat: int) -> bool:
        """Whether a seat's maze is handed in."""
        return seat in self.designs and self.designs[seat].source is not None

    def shown_to(self, seat: int) -> Design | None:
        """A seat's own maze, unless the seat has changed hands since."""
        design = self.designs.get(seat)
        return None if design is None or design.concealed else design

    def hand_in(self, seat: int, plan: object, source: Source = "handed-in") -> Designed:
        """The fact of a maze coming in. Raises `ClewError` unless it is legal, and of the sheet's size."""
        return Designed(seat, write_drawing(legal_maze_in(plan, self.width, self.height, self.rules)), source)

    def collect(self, context: RefereeContext, heats: int | None) -> list[Designed | DrewLots]:
        """The facts that end the drawing: a maze for each seat that has none in, and then the lots."""
        drafts = {action.seat: (action.value, more["source"]) for action, more in context.finished_drafts}
        late = [
            self.hand_in(seat, *drafts[seat])
            if seat in drafts
            else self.hand_in(seat, plan_for_blank(context.dice, self.width, self.height, self.rules), "clew")
            for seat in range(self.players)
            if not self.is_in(seat)
        ]
        return [*late, self._lots(context.dice, heats, {fact.seat for fact in late if fact.source == "clew"})]

    def note(self, fact: Designed | TookBack | Concealed) -> Self:
        """The sheets after a fact about one of them."""
        match fact:
            case Designed(_, drawing, source):
                design = Design(read_drawing(drawing).plan, drawing, source)
            case TookBack(seat):
                design = replace(self.designs[seat], source=None)
            case Concealed(seat):
                design = replace(self.designs[seat], concealed=True)
        return replace(self, designs={**self.designs, fact.seat: design})

    def setup(self, designers: tuple[int, ...]) -> Setup:
        """The setup of a game in these seats' mazes."""
        mazes = tuple(self.designs[seat].drawing for seat in designers)
        return Setup(players=self.players, mazes=mazes, designers=designers, house_rules=self.rules)

    def _lots(self, dice: Random, heats: int | None, blank: set[int]) -> DrewLots:
        """A blank sheet never takes the heat of a maze that someone drew. Two players always run both."""
        wanted = heats or (self.players if self.players <= _ALL_RUN_UP_TO else _RUN_OF_MORE)
        seats = sorted(dice.sample(range(self.players), self.players), key=blank.__contains__)
        return DrewLots(tuple(seats if self.players == 2 else seats[:wanted]))


def plan_for_blank(rng: Random, width: int, height: int, rules: HouseRules) -> Plan:
    """The maze that a blank sheet gets. It is an easy one, so that handing in nothing does not pay."""
    return new_maze(rng, width, height, "easy", rules).plan
