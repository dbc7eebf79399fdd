"""Enigma's implementation of the `Game` contract: dealing, bots, clocks and reviews."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from clew.enigma.boards.board import BOARDS_IN_A_SET, STANDARD_ROWS, Board
from clew.enigma.boards.sets import shipped_set
from clew.enigma.bots.experts import Master, Racer
from clew.enigma.bots.greedy import Greedy
from clew.enigma.cards import RiddleOptions
from clew.enigma.classic import dealing
from clew.enigma.classic.facts import Fact
from clew.enigma.classic.highlights import highlights
from clew.enigma.classic.lesson import lesson_setup
from clew.enigma.classic.referee import Match, TableSettings
from clew.enigma.classic.rules import PLAYERS, Position, Setup, group_of
from clew.enigma.guesses import SOLVE_CHANCES, is_slow_to_judge
from clew.enigma.options import (
    Options,
    Pick,
    Preview,
    board_count,
    boards_by_group,
    checked_options,
    with_board_picked,
)
from clew.enigma.party_game import EnigmaParty
from clew.errors import IllegalError
from clew.game import Action, Bot, Event, Game, Highlights, Level, RandomBot
from clew.i18n import Message
from clew.parsing import convert


class Deal(Struct, frozen=True):
    """What a match starts from: its setup and the table's settings. A log stores it."""

    setup: Setup
    terms: TableSettings = TableSettings()


class Enigma(Game):
    """Everyone has a maze with no way out, and solves riddles to swap boards."""

    name = "enigma"
    match_type = Match
    facts = Fact
    modes: ClassVar[Mapping[str, Game]] = {"party": EnigmaParty()}
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]] = {
        "random": RandomBot,
        "greedy": Greedy,
        "racer": Racer,
        "master": Master,
    }

    def start(self, setup: object) -> Position:
        return Position.start(convert(setup, Setup, "unreadable.setup"))

    def options(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        return checked_options(chosen)

    def seats(self, options: Mapping[str, Any]) -> range:
        return PLAYERS

    def pick(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], seat: int, chosen: object
    ) -> list[dict[str, Any]]:
        wanted = convert(chosen, Pick, "unreadable.pick")
        if wanted.board is not None and wanted.board >= board_count(options):
            raise IllegalError("enigma.board-not-in-set")
        level = {} if wanted.level is UNSET else {"level": wanted.level}
        changed = [{**pick, **level} if place == seat else dict(pick) for place, pick in enumerate(picks)]
        return changed if wanted.board is None else with_board_picked(changed, seat, wanted.board)

    def preview(self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """The set, each seat's board and level where it has picked one, and how often bots solve."""
        picked = boards_by_group(picks, board_count(options))
        preview = Preview(
            set=options["boards"] or shipped_set(options["rows"]),
            picked=[picked.get(group_of(seat, len(picks))) for seat in range(len(picks))],
            levels=[pick.get("level") for pick in picks],
            solves=SOLVE_CHANCES,
            turns=round(_estimated_turns(options["rows"], len(picks))),
        )
        return asdict(preview)

    def obstacle(self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]]) -> Message | None:
        """A full set suits any table. A short one may have too few boards, or some that cannot be won."""
        if board_count(options) == BOARDS_IN_A_SET:
            return None
        board_set = convert(options, Options, "unreadable.options").board_set
        return dealing.obstacle(board_set, len(picks), boards_by_group(picks, board_count(options)).values())

    def deal(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], first: int, rng: Random
    ) -> Deal:
        """Whoever picked no board gets one at random, and so does the spare."""
        chosen = convert(options, Options, "unreadable.options")
        picked = boards_by_group(picks, board_count(options))
        in_play = tuple(dealing.deal_boards(chosen.board_set, len(picks), picked, rng))
        setup = Setup(players=len(picks), first=first, rows=chosen.rows, boards=in_play)
        levels = tuple(pick.get("level") for pick in picks)
        return Deal(setup, TableSettings(chosen.skill, chosen.hints, chosen.riddles, levels))

    def match(self, deal: Any) -> Match:
        dealt = convert(msgspec.to_builtins(deal), Deal, "unreadable.deal")
        setup = replace(dealt.setup, boards=tuple(map(_interned, dealt.setup.boards)))
        return Match(position=Position.start(setup), terms=dealt.terms)

    def lesson(self) -> tuple[int, Deal]:
        return 2, Deal(lesson_setup(), TableSettings(skill=0, riddles=RiddleOptions(("children",))))

    def highlights(self, positions: Sequence[Position], events: Sequence[Event]) -> Highlights:
        return highlights(positions, events)

    def commentary(self, positions: Sequence[Position], events: Sequence[Event]) -> Any:
        from clew.enigma.analysis.review import review  # NumPy is slow to import, and only a review needs it.

        return review(positions, events)

    def bot(self, level: Level, rng: Random) -> Bot:
        if level == "easy":
            return Greedy(rng)
        return (Master if level == "hard" else Racer)(rng, SOLVE_CHANCES[level])

    def documents_needed(self, options: Mapping[str, Any], action: Action) -> tuple[str, ...]:
        return (
            convert(options["riddles"], RiddleOptions, "unreadable.options").document_keys()
            if action.verb == "ask"
            else ()
        )

    def is_slow(self, options: Mapping[str, Any], action: Action) -> bool:
        """Slow when it uses a host's pack, judges a long guess, or has to load the judge first."""
        if action.verb in ("guess", "guess-aside"):
            return is_slow_to_judge(action, bool(options["riddles"]["pack"]))
        return action.verb == "ask" and bool(options["riddles"]["pack"])

    def bot_is_slow(self, options: Mapping[str, Any], level: Level) -> bool:
        """The hard bot solves the whole game, which takes longer on tall boards and may on a host's own."""
        return level == "hard" and (options["rows"] > STANDARD_ROWS or bool(options["boards"]))

    def clocks_for(self, actions: Sequence[Action]) -> int | None:
        """A riddle gets a clock of its own. Asking for a clue gives two: the reader's, then the asker's."""
        verbs = {action.verb for action in actions}
        return 1 if verbs & {"ask", "clue"} else 2 if "guess" in verbs else None

    def bot_pause(self, actions: Sequence[Action]) -> float:
        return 1.3 if actions[0].verb == "swap" else 0.9


@lru_cache(maxsize=128)
def _interned(board: Board) -> Board:
    """The one cached copy of an equal board, so that tables share its parsed tracks."""
    return board


def _estimated_turns(rows: int, players: int) -> float:
    """The turns that each player takes in a game, fitted to simulated games between `greedy` bots."""
    return float((0.5 + rows) * (2 / max(2, players)) ** 0.3)
