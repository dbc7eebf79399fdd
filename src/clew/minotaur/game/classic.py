"""Classic Minotaur as a `Game`: dealing, clocks and reviews."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import msgspec
from msgspec import Struct

from clew.game import Action, Event, Game, Highlights
from clew.minotaur.analysis.commentary import Commentary, commentary
from clew.minotaur.classic.highlights import highlights
from clew.minotaur.classic.lesson import lesson_deal
from clew.minotaur.classic.referee import Deal, Fact, Match
from clew.minotaur.classic.rules import Mode, Position, players_in
from clew.minotaur.classic.view import View
from clew.minotaur.explorer_map import map_of
from clew.minotaur.formats.read_text import read_numbered
from clew.minotaur.game.base import BaseMinotaur
from clew.minotaur.game.party import MinotaurParty
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.options import Options
from clew.parsing import convert


class _Setup(Struct, frozen=True):
    mazes: list[list[str] | str]
    mode: Mode = "race"
    first: int | None = 0
    house_rules: HouseRules | None = None


class Minotaur(BaseMinotaur):
    """Each secretly draws a maze for the other, who explores it blind."""

    match_type = Match
    facts = Fact
    modes: ClassVar[Mapping[str, Game]] = {"party": MinotaurParty()}

    def start(self, setup: object) -> Position:
        parsed = convert(setup, _Setup, "unreadable.setup")
        mazes = [read_numbered(index, drawing) for index, drawing in enumerate(parsed.mazes)]
        return Position.start(mazes, parsed.mode, parsed.first or 0, parsed.house_rules or STANDARD_RULES)

    def seats(self, options: Mapping[str, Any]) -> range:
        return players_in(options["mode"])

    def deal(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], first: int, rng: Random
    ) -> Deal:
        chosen = convert(options, Options, "unreadable.options")
        return chosen.deal(len(picks), first, lambda: chosen.new_table_maze(rng))

    def lesson(self) -> tuple[int, Deal]:
        return 1, lesson_deal()

    def match(self, deal: Any) -> Match:
        return Match.start(convert(msgspec.to_builtins(deal), Deal, "unreadable.deal"))

    def review_view(self, position: Position) -> View:
        first = position.runs[0]
        return View(
            seat=None,
            actions=(),
            story=(),
            outcome=position.outcome,
            mode=position.mode,
            width=first.maze.width,
            height=first.maze.height,
            rules=first.rules,
            drawing=(),
            turn=position.turn,
            maps=tuple(map(map_of, position.runs)),
            keys=tuple(run.maze.plan for run in position.runs),
            routes=tuple(run.maze.shortest_route or () for run in position.runs),
        )

    def commentary(self, positions: Sequence[Position], events: Sequence[Event]) -> Commentary:
        return commentary(positions)

    def highlights(self, positions: Sequence[Position], events: Sequence[Event]) -> Highlights:
        return highlights(positions, events)

    def clocks_for(self, actions: Sequence[Action]) -> int | None:
        return {"design": 5, "roll": 1}.get(actions[0].verb)
