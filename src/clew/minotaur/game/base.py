"""What both modes of Minotaur do alike: options, a table's bots, and finishing people's drawings."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import msgspec

from clew.game import Action, Bot, FinishedDraft, Game, Level
from clew.minotaur.bots.explorers import BOTS, Explorer, Master, Novice
from clew.minotaur.mazes.maze import Maze, is_large
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.mazes.repair import repair
from clew.minotaur.options import Options
from clew.parsing import convert


class BaseMinotaur(Game):
    """Minotaur in either mode."""

    name = "minotaur"
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]] = BOTS

    def options(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        return dict(msgspec.to_builtins(convert(chosen, Options, "unreadable.options")))

    def bot(self, level: Level, rng: Random) -> Bot:
        return {"easy": Novice, "medium": Explorer, "hard": Master}[level](rng, level)

    def finish_draft(self, view: Any, draft: Any, rng: Random) -> FinishedDraft | None:
        """A drawing is handed in as it is if it is legal, and fixed if not. A blank one is left to Clew."""
        seat, verb = view.actions[0].seat, view.actions[0].verb
        if verb != "design":
            return None
        plan = view.taken_back if draft is None else convert(draft, Plan, "unreadable.maze")
        if plan is None or plan == Plan(view.width, view.height):
            return self._design_for_blank(view, rng), {"source": "clew"}
        drawn = Maze.from_plan(plan)
        fixed = repair(drawn, view.rules, rng)
        return Action(seat, verb, fixed.plan), {"source": "draft" if fixed == drawn else "fixed"}

    def is_slow(self, options: Mapping[str, Any], action: Action) -> bool:
        return action.verb == "design"

    def bot_is_slow(self, options: Mapping[str, Any], level: Level) -> bool:
        """The hard bot weighs every unseen square."""
        return level == "hard" and is_large(options["width"], options["height"])

    def bot_pause(self, actions: Sequence[Action]) -> float:
        return {"step": 0.4, "fight": 1.4}.get(actions[0].verb, 0.7)

    def _design_for_blank(self, view: Any, rng: Random) -> Action:
        return self.bot("medium", rng).choose(view)
