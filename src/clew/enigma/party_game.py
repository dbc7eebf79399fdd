"""The party mode of Enigma as an implementation of the `Game` contract."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import asdict

from clew import party
from clew.enigma.analysis.party_highlights import highlights
from clew.enigma.analysis.party_review import review_steps
from clew.enigma.boards.board import BOARDS_IN_A_SET
from clew.enigma.boards.sets import shipped_set
from clew.enigma.bots.party import BOTS, Greedy, Master, Racer
from clew.enigma.guesses import SOLVE_CHANCES, is_slow_to_judge
from clew.enigma.options import Options, Pick, Preview, board_count, checked_options
from clew.enigma.party.facts import Fact
from clew.enigma.party.referee import Match, TableSettings
from clew.enigma.party.rules import Position
from clew.enigma.party.setup import Setup
from clew.errors import IllegalError
from clew.game import Action, Bot, Event, Game, Highlights, Level, ReviewStep
from clew.i18n import Message, message
from clew.parsing import convert


class Deal(Struct, frozen=True):
    """What a match starts from: its setup and the table's settings. A log stores it."""

    setup: Setup
    terms: TableSettings = TableSettings()


class EnigmaParty(Game):
    """Everyone answers the same riddle, and all who were right pick a board."""

    name = "enigma"
    match_type = Match
    facts = Fact
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]] = BOTS
    host_picks = frozenset({"level"})
    one_device_each = True

    def start(self, setup: object) -> Position:
        return Position.start(convert(setup, Setup, "unreadable.setup"))

    def options(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        return checked_options(chosen)

    def seats(self, options: Mapping[str, Any]) -> range:
        return party.PLAYERS

    def pick(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], seat: int, chosen: object
    ) -> list[dict[str, Any]]:
        wanted = convert(chosen, Pick, "unreadable.pick")
        if wanted.board is not None:
            raise IllegalError("enigma.party.boards-are-dealt")
        level = {} if wanted.level is UNSET else {"level": wanted.level}
        return [{**pick, **level} if place == seat else dict(pick) for place, pick in enumerate(picks)]

    def preview(self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        boards, levels = (
            options["boards"] or shipped_set(options["rows"]),
            [pick.get("level") for pick in picks],
        )
        return asdict(
            Preview(boards, [None] * len(picks), levels, SOLVE_CHANCES, round(0.65 * options["rows"]))
        )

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

    def bot(self, level: Level, rng: Random) -> Bot:
        if level == "easy":
            return Greedy(rng)
        return (Master if level == "hard" else Racer)(rng, SOLVE_CHANCES[level])

    def is_slow(self, options: Mapping[str, Any], action: Action) -> bool:
        return action.verb == "guess" and is_slow_to_judge(action, bool(options["riddles"]["pack"]))

    def bot_pause(self, actions: Sequence[Action]) -> float:
        return 4 if actions[0].verb == "guess" else 2
