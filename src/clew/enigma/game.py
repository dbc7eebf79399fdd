"""Enigma as the rest of Clew knows it."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from clew.enigma.boards.board import BOARDS_IN_A_SET, ROWS, STANDARD_ROWS, Board, BoardSet
from clew.enigma.boards.sets import check_set, shipped_set
from clew.enigma.bots.experts import Master, Racer
from clew.enigma.bots.greedy import Greedy
from clew.enigma.cards import Riddles
from clew.enigma.classic.facts import Fact
from clew.enigma.classic.lesson import lesson_setup
from clew.enigma.classic.referee import SOLVES, Match, Terms
from clew.enigma.classic.rules import PLAYERS, Position, Setup, boards_in_play, group_of
from clew.errors import IllegalError
from clew.game import Action, Bot, Event, Game, Level, RandomBot
from clew.parsing import convert
from clew.riddles.card import CardLevel
from clew.riddles.judging import is_warm

Chance = Annotated[float, Meta(ge=0, le=1)]

_SHORT_GUESS = 30  # Characters. It is judged in about a millisecond.


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """What the host of a table chooses."""

    rows: int = STANDARD_ROWS
    boards: BoardSet | None = None  #: A set of the host's own, with that many rows. None is Clew's.
    skill: Chance | None = None  #: The chance that any bot solves a riddle. None goes by its level.
    hints: bool = False
    riddles: Riddles = Riddles()

    def __post_init__(self) -> None:
        if self.rows not in ROWS:
            raise IllegalError(f"A board has {ROWS[0]} to {ROWS[-1]} rows, not {self.rows} (E1).")
        if self.boards and self.boards.rows != self.rows:
            raise IllegalError(f"These boards have {self.boards.rows} rows, not {self.rows}.")


class Pick(Struct, frozen=True, forbid_unknown_fields=True):
    """What a player chooses in the lobby."""

    board: Annotated[int, Meta(ge=0, lt=BOARDS_IN_A_SET)] | None = None
    level: CardLevel | UnsetType | None = UNSET  #: Of this seat's riddles. None is as the table's.


class Deal(Struct, frozen=True):
    """All that a match begins with."""

    setup: Setup
    terms: Terms = Terms()


class Enigma(Game):
    """Everyone has a maze with no way out, and solves riddles to swap boards."""

    name = "enigma"
    match_type = Match
    facts = Fact
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]] = {
        "random": RandomBot,
        "greedy": Greedy,
        "racer": Racer,
        "master": Master,
    }

    def start(self, setup: object) -> Position:
        return Position.start(convert(setup, Setup, "unreadable.setup"))

    def options(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        options = convert(chosen, Options, "unreadable.options")
        if options.boards:
            check_set(options.boards)
        return dict(msgspec.to_builtins(options))

    def seats(self, options: Mapping[str, Any]) -> range:
        return PLAYERS

    def pick(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], seat: int, chosen: object
    ) -> list[dict[str, Any]]:
        wanted = convert(chosen, Pick, "unreadable.pick")
        level = {} if wanted.level is UNSET else {"level": wanted.level}
        changed = [{**pick, **level} if place == seat else dict(pick) for place, pick in enumerate(picks)]
        return changed if wanted.board is None else _with_board(changed, seat, wanted.board)

    def preview(self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """The set, each seat's board and level where it has picked one, and how often bots solve."""
        picked = _picked(picks)
        return {
            "set": options["boards"] or shipped_set(options["rows"]),
            "picked": [picked.get(group_of(seat, len(picks))) for seat in range(len(picks))],
            "levels": [pick.get("level") for pick in picks],
            "solves": SOLVES,
            "turns": round(_likely_turns(options["rows"], len(picks))),
        }

    def deal(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], first: int, rng: Random
    ) -> Deal:
        """Whoever picked no board gets one at random, and so does the spare."""
        chosen = convert(options, Options, "unreadable.options")
        boards = (chosen.boards or shipped_set(chosen.rows)).boards
        picked = _picked(picks)
        rest = [index for index in range(len(boards)) if index not in picked.values()]
        rng.shuffle(rest)
        order = [
            picked[group] if group in picked else rest.pop() for group in range(boards_in_play(len(picks)))
        ]
        in_play = tuple(boards[index] for index in order)
        setup = Setup(players=len(picks), first=first, rows=chosen.rows, boards=in_play)
        levels = tuple(pick.get("level") for pick in picks)
        return Deal(setup, Terms(chosen.skill, chosen.hints, chosen.riddles, levels))

    def match(self, deal: Any) -> Match:
        dealt = convert(msgspec.to_builtins(deal), Deal, "unreadable.deal")
        setup = replace(dealt.setup, boards=tuple(map(_shared, dealt.setup.boards)))
        return Match(position=Position.start(setup), terms=dealt.terms)

    def lesson(self) -> tuple[int, Deal]:
        return 2, Deal(lesson_setup(), Terms(skill=0, riddles=Riddles(("children",))))

    def commentary(self, positions: Sequence[Position], events: Sequence[Event]) -> Any:
        from clew.enigma.analysis.review import review  # NumPy is slow to import, and only a review needs it.

        return review(positions, events)

    def bot(self, level: Level, rng: Random) -> Bot:
        if level == "easy":
            return Greedy(rng)
        return (Master if level == "hard" else Racer)(rng, SOLVES[level])

    def documents_needed(self, options: Mapping[str, Any], action: Action) -> tuple[str, ...]:
        return (
            convert(options["riddles"], Riddles, "unreadable.options").needs() if action.verb == "ask" else ()
        )

    def is_slow(self, options: Mapping[str, Any], action: Action) -> bool:
        """A host's pack may be large or foreign, a guess may be long, and the first one loads the judge."""
        if action.verb in ("guess", "guess-aside"):
            short = isinstance(action.value, str) and len(action.value) <= _SHORT_GUESS
            return bool(options["riddles"]["pack"]) or not short or not is_warm()
        return action.verb == "ask" and bool(options["riddles"]["pack"])

    def clocks_for(self, actions: Sequence[Action]) -> int | None:
        """A riddle gets a clock of its own. Asking for a clue gives two: the reader's, then the asker's."""
        verbs = {action.verb for action in actions}
        return 1 if verbs & {"ask", "clue"} else 2 if "guess" in verbs else None

    def bot_pause(self, actions: Sequence[Action]) -> float:
        return 1.3 if actions[0].verb == "swap" else 0.9


@lru_cache(maxsize=128)
def _shared(board: Board) -> Board:
    """One copy of a board for all the tables that play on it, so that its tracks are worked out once."""
    return board


def _picked(picks: Sequence[Mapping[str, Any]]) -> dict[int, int]:
    """The board of each seat or pair that has picked one. Where picks clash, the earlier seat's stands."""
    picked: dict[int, int] = {}
    for seat, pick in enumerate(picks):
        if "board" in pick and pick["board"] not in picked.values():
            picked.setdefault(group_of(seat, len(picks)), pick["board"])
    return picked


def _with_board(picks: list[dict[str, Any]], seat: int, board: int) -> list[dict[str, Any]]:
    """A board is picked for a partner too. One that someone else picked is taken."""
    mine = group_of(seat, len(picks))
    if any(group != mine and picked == board for group, picked in _picked(picks).items()):
        raise IllegalError("Someone else has picked that board.")
    for place, pick in enumerate(picks):
        if group_of(place, len(picks)) == mine:
            pick["board"] = board
        elif pick.get("board") == board:
            del pick["board"]
    return picks


def _likely_turns(rows: int, players: int) -> float:
    """The turns that each player takes in a game, fitted to simulated games between `greedy` bots."""
    return float((0.5 + rows) * (2 / max(2, players)) ** 0.3)
