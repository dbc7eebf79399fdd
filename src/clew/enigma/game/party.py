"""A party of Enigma as a `Game`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import msgspec
from msgspec import Struct

from clew import party
from clew.enigma.analysis.party_highlights import highlights
from clew.enigma.analysis.party_review import review_steps
from clew.enigma.boards.board import BOARDS_IN_A_SET
from clew.enigma.bots.party import BOTS, Master, Racer
from clew.enigma.game.base import BaseEnigma
from clew.enigma.options import Options, board_count
from clew.enigma.party.facts import Fact
from clew.enigma.party.referee import Match, TableSettings
from clew.enigma.party.rules import Position
from clew.enigma.party.setup import Setup
from clew.errors import IllegalError
from clew.game import Action, Bot, Event, Highlights, ReviewStep
from clew.i18n import Message, message
from clew.parsing import convert


class Deal(Struct, frozen=True):
    """What a match starts from: its setup and the table's settings. A log stores it."""

    setup: Setup
    terms: TableSettings = TableSettings()


class EnigmaParty(BaseEnigma):
    """Everyone answers the same riddle, and all who were right pick a board."""

    match_type = Match
    facts = Fact
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]] = BOTS
    experts: ClassVar = {"medium": Racer, "hard": Master}
    host_picks = frozenset({"level"})
    one_device_each = True

    def start(self, setup: object) -> Position:
        return Position.start(convert(setup, Setup, "unreadable.setup"))

    def seats(self, options: Mapping[str, Any]) -> range:
        return party.PLAYERS

    def obstacle(self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]]) -> Message | None:
        boards = board_count(options)
        return None if boards == BOARDS_IN_A_SET else message("enigma.party.six-boards", boards=boards)

    def deal(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], first: int, rng: Random
    ) -> Deal:
        chosen = convert(options, Options, "unreadable.options")
        boards = chosen.board_set.boards
        setup = Setup(
            players=len(picks),
            rows=chosen.rows,
            boards=tuple(rng.sample(boards, len(boards))),
            rounds=chosen.rounds,
            play_on=chosen.play_on,
        )
        levels = tuple(pick.get("level") for pick in picks)
        return Deal(setup.checked(), TableSettings(chosen.skill, chosen.riddles, levels, chosen.hide_wrong))

    def match(self, deal: Any) -> Match:
        dealt = convert(msgspec.to_builtins(deal), Deal, "unreadable.deal")
        return Match(position=Position.start(dealt.setup), terms=dealt.terms)

    def review_steps(self, positions: Iterator[Position], events: Sequence[Event]) -> Iterator[ReviewStep]:
        return review_steps(positions, events)

    def highlights(self, positions: Sequence[Position], events: Sequence[Event]) -> Highlights:
        return highlights(positions, events)

    def bot_pause(self, actions: Sequence[Action]) -> float:
        return 4 if actions[0].verb == "guess" else 2

    def _pick_board(
        self, options: Mapping[str, Any], picks: list[dict[str, Any]], seat: int, board: int
    ) -> list[dict[str, Any]]:
        raise IllegalError("enigma.party.boards-are-dealt")

    def _estimated_turns(self, rows: int, players: int) -> float:
        return 0.65 * rows
