"""What both modes of Enigma do alike: options, the lobby, a table's bots and what is slow."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import msgspec
from msgspec import UNSET
from msgspec.structs import asdict

from clew.enigma.boards.sets import check_set, shipped_set
from clew.enigma.guesses import SOLVE_CHANCES, is_slow_to_judge
from clew.enigma.options import Options, Pick, Preview
from clew.game import Action, Bot, Game, Level
from clew.parsing import convert


class BaseEnigma(Game):
    """Enigma in either mode."""

    name = "enigma"
    #: The bots above `greedy` that a table offers. Each is told how often it solves a riddle.
    experts: ClassVar[Mapping[Level, Callable[[Random, float], Bot]]]

    def options(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        options = convert(chosen, Options, "unreadable.options")
        if options.boards:
            check_set(options.boards)
        return dict(msgspec.to_builtins(options))

    def pick(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], seat: int, chosen: object
    ) -> list[dict[str, Any]]:
        wanted = convert(chosen, Pick, "unreadable.pick")
        changed = [dict(pick) for pick in picks]
        if wanted.level is not UNSET:
            changed[seat]["level"] = wanted.level
        return changed if wanted.board is None else self._pick_board(options, changed, seat, wanted.board)

    def preview(self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """The set, each seat's board and level where it has picked one, and how often bots solve."""
        preview = Preview(
            set=options["boards"] or shipped_set(options["rows"]),
            picked=self._picked_boards(options, picks),
            levels=[pick.get("level") for pick in picks],
            solves=SOLVE_CHANCES,
            turns=round(self._estimated_turns(options["rows"], len(picks))),
        )
        return asdict(preview)

    def bot(self, level: Level, rng: Random) -> Bot:
        return self.bots["greedy"](rng) if level == "easy" else self.experts[level](rng, SOLVE_CHANCES[level])

    def is_slow(self, options: Mapping[str, Any], action: Action) -> bool:
        """Slow when it uses a host's pack, judges a long guess, or has to load the judge first."""
        if action.verb in ("guess", "guess-aside"):
            return is_slow_to_judge(action, bool(options["riddles"]["pack"]))
        return action.verb == "ask" and bool(options["riddles"]["pack"])

    @abstractmethod
    def _pick_board(
        self, options: Mapping[str, Any], picks: list[dict[str, Any]], seat: int, board: int
    ) -> list[dict[str, Any]]:
        """The picks after a seat chooses a board. Raises `IllegalError` if it may not."""

    def _picked_boards(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]]
    ) -> list[int | None]:
        return [None] * len(picks)

    @abstractmethod
    def _estimated_turns(self, rows: int, players: int) -> float:
        """The turns that each player takes in a game, fitted to simulated games."""
