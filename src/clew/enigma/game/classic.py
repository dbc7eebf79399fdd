"""Classic Enigma as a `Game`: dealing, bots, clocks and reviews."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clew.enigma.boards.board import BOARDS_IN_A_SET, STANDARD_ROWS, Board
from clew.enigma.bots.experts import Master, Racer
from clew.enigma.bots.greedy import Greedy
from clew.enigma.cards import RiddleOptions
from clew.enigma.classic import dealing
from clew.enigma.classic.facts import Fact
from clew.enigma.classic.highlights import highlights
from clew.enigma.classic.lesson import lesson_setup
from clew.enigma.classic.referee import Match, TableSettings
from clew.enigma.classic.rules import PLAYERS, Position, Setup, group_of
from clew.enigma.game.base import BaseEnigma
from clew.enigma.game.party import EnigmaParty
from clew.enigma.options import (
    Options,
    board_count,
    boards_by_group,
    with_board_picked,
)
from clew.errors import IllegalError
from clew.game import Action, Bot, Event, Game, Highlights, Level, RandomBot
from clew.i18n import Message
from clew.parsing import convert


class Deal(Struct, frozen=True):
    """What a match starts from: its setup and the table's settings. A log stores it."""

    setup: Setup
    terms: TableSettings = TableSettings()


class Enigma(BaseEnigma):
    """Everyone has a maze with no way out, and solves riddles to swap boards."""

    match_type = Match
    facts = Fact
    modes: ClassVar[Mapping[str, Game]] = {"party": EnigmaParty()}
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]] = {
        "random": RandomBot,
        "greedy": Greedy,
        "racer": Racer,
        "master": Master,
    }
    experts: ClassVar = {"medium": Racer, "hard": Master}

    def start(self, setup: object) -> Position:
        return Position.start(convert(setup, Setup, "unreadable.setup"))

    def seats(self, options: Mapping[str, Any]) -> range:
        return PLAYERS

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

    def documents_needed(self, options: Mapping[str, Any], action: Action) -> tuple[str, ...]:
        return (
            convert(options["riddles"], RiddleOptions, "unreadable.options").document_keys()
            if action.verb == "ask"
            else ()
        )

    def bot_is_slow(self, options: Mapping[str, Any], level: Level) -> bool:
        """The hard bot solves the whole game, which takes longer on tall boards and may on a host's own."""
        return level == "hard" and (options["rows"] > STANDARD_ROWS or bool(options["boards"]))

    def clocks_for(self, actions: Sequence[Action]) -> int | None:
        """A riddle gets a clock of its own. Asking for a clue gives two: the reader's, then the asker's."""
        verbs = {action.verb for action in actions}
        return 1 if verbs & {"ask", "clue"} else 2 if "guess" in verbs else None

    def bot_pause(self, actions: Sequence[Action]) -> float:
        return 1.3 if actions[0].verb == "swap" else 0.9

    def _pick_board(
        self, options: Mapping[str, Any], picks: list[dict[str, Any]], seat: int, board: int
    ) -> list[dict[str, Any]]:
        if board >= board_count(options):
            raise IllegalError("enigma.board-not-in-set")
        return with_board_picked(picks, seat, board)

    def _picked_boards(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]]
    ) -> list[int | None]:
        picked = boards_by_group(picks, board_count(options))
        return [picked.get(group_of(seat, len(picks))) for seat in range(len(picks))]

    def _estimated_turns(self, rows: int, players: int) -> float:
        return float((0.5 + rows) * (2 / max(2, players)) ** 0.3)


@lru_cache(maxsize=128)
def _interned(board: Board) -> Board:
    """The one cached copy of an equal board, so that tables share its parsed tracks."""
    return board
