"""Minotaur's implementation of the `Game` contract: dealing, bots, clocks and reviews."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import msgspec
from msgspec import Struct

from clew.errors import MalformedError
from clew.game import Action, Bot, Event, Game, Highlights, Level
from clew.minotaur.analysis.commentary import Commentary, commentary
from clew.minotaur.bots.explorers import BOTS, Explorer, Master, Novice
from clew.minotaur.classic.facts import Fact
from clew.minotaur.classic.highlights import highlights
from clew.minotaur.classic.lesson import lesson_deal
from clew.minotaur.classic.referee import Deal, Match
from clew.minotaur.classic.rules import Mode, Position, players_in
from clew.minotaur.classic.view import View
from clew.minotaur.explorer_map import map_of
from clew.minotaur.formats.read_text import read_drawing
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.maze import Maze, is_large
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.mazes.repair import repair
from clew.minotaur.options import Options
from clew.parsing import convert


class _Setup(Struct, frozen=True):
    mazes: list[list[str] | str]
    mode: Mode = "race"
    first: int | None = 0
    house_rules: HouseRules | None = None


class Minotaur(Game):
    """Each secretly draws a maze for the other, who explores it blind."""

    name = "minotaur"
    match_type = Match
    facts = Fact
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]] = BOTS

    def start(self, setup: object) -> Position:
        parsed = convert(setup, _Setup, "unreadable.setup")
        mazes = [_read_maze(index, drawing) for index, drawing in enumerate(parsed.mazes)]
        return Position.start(mazes, parsed.mode, parsed.first or 0, parsed.house_rules or STANDARD_RULES)

    def options(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        return dict(msgspec.to_builtins(convert(chosen, Options, "unreadable.options")))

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

    def bot(self, level: Level, rng: Random) -> Bot:
        return {"easy": Novice, "medium": Explorer, "hard": Master}[level](rng, level)

    def finish_draft(self, view: View, draft: Any, rng: Random) -> tuple[Action, dict[str, Any]] | None:
        """A drawing is handed in as it is if it is legal, and fixed if not. A blank one is left to Clew."""
        seat, verb = view.actions[0].seat, view.actions[0].verb
        if verb != "design":
            return None
        plan = view.taken_back if draft is None else convert(draft, Plan, "unreadable.maze")
        if plan is None or plan == Plan(view.width, view.height):
            return self.bot("medium", rng).choose(view), {"source": "clew"}
        drawn = Maze.from_plan(plan)
        fixed = repair(drawn, view.rules, rng)
        return Action(seat, verb, fixed.plan), {"source": "draft" if fixed == drawn else "fixed"}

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

    def is_slow(self, options: Mapping[str, Any], action: Action) -> bool:
        return action.verb == "design"

    def bot_is_slow(self, options: Mapping[str, Any], level: Level) -> bool:
        """The hard bot weighs every unseen square."""
        return level == "hard" and is_large(options["width"], options["height"])

    def clocks_for(self, actions: Sequence[Action]) -> int | None:
        return {"design": 5, "roll": 1}.get(actions[0].verb)

    def bot_pause(self, actions: Sequence[Action]) -> float:
        return {"step": 0.4, "fight": 1.4}.get(actions[0].verb, 0.7)


def _read_maze(index: int, drawing: list[str] | str) -> Maze:
    try:
        return read_drawing(drawing if isinstance(drawing, str) else "\n".join(drawing))
    except MalformedError as error:
        raise MalformedError("minotaur.in-maze", index=index, problem=error.message) from None
