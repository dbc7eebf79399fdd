"""What is chosen in Enigma's lobby: the host's options for the table, and each player's own picks."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from clew.enigma.boards.board import BOARDS_IN_A_SET, STANDARD_ROWS, BoardSet, check_rows
from clew.enigma.boards.sets import shipped_set
from clew.enigma.cards import RiddleOptions
from clew.enigma.classic.rules import group_of
from clew.enigma.party.setup import USUAL_ROUNDS
from clew.errors import IllegalError
from clew.game import Level
from clew.riddles.builtin import pack_languages
from clew.riddles.card import CardLevel

Chance = Annotated[float, Meta(ge=0, le=1)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """What the host of a table chooses."""

    rows: int = STANDARD_ROWS
    boards: BoardSet | None = None  #: A set of the host's own, with that many rows. None is Clew's.
    skill: Chance | None = None  #: The chance that any bot solves a riddle. None goes by its level.
    hints: bool = False
    riddles: RiddleOptions = RiddleOptions()
    mode: Literal["classic", "party"] = "classic"
    # The rest count only in a party.
    rounds: Annotated[int, Meta(ge=1, le=200)] = USUAL_ROUNDS
    play_on: bool = False  #: The game goes on until all are out, or the host calls time.
    hide_wrong: bool = False  #: Only the host is shown what the wrong guesses were.

    def __post_init__(self) -> None:
        check_rows(self.rows)
        if self.boards and self.boards.rows != self.rows:
            raise IllegalError("boards.other-rows", rows=self.boards.rows, wanted=self.rows)

    @property
    def board_set(self) -> BoardSet:
        """The set to deal from."""
        return self.boards or shipped_set(self.rows)


class Pick(Struct, frozen=True, forbid_unknown_fields=True):
    """What a player chooses in the lobby."""

    board: Annotated[int, Meta(ge=0, lt=BOARDS_IN_A_SET)] | None = None
    level: CardLevel | UnsetType | None = UNSET  #: Of this seat's riddles. None is as the table's.


class Preview(Struct, frozen=True):
    """What a lobby shows of the game to come."""

    set: BoardSet
    picked: list[int | None]  #: By seat: its board, if it has picked one.
    levels: list[CardLevel | None]  #: By seat: the level of its riddles, if that is not the table's.
    solves: Mapping[Level, float]  #: How often each level of bot solves a riddle.
    turns: int  #: About how many each player will take.
    languages: tuple[str, ...] = field(default_factory=pack_languages)  #: Those that have a built-in pack.


def board_count(options: Mapping[str, Any]) -> int:
    """How many boards the set in a table's options has."""
    return len(options["boards"]["boards"]) if options["boards"] else BOARDS_IN_A_SET


def boards_by_group(picks: Sequence[Mapping[str, Any]], boards: int = BOARDS_IN_A_SET) -> dict[int, int]:
    """The board picked by each seat or pair that has one. Where picks clash, the earlier seat's stands.

    A pick that was made from a larger set than this one of so many `boards` may not count.
    """
    picked: dict[int, int] = {}
    for seat, pick in enumerate(picks):
        if pick.get("board", boards) < boards and pick["board"] not in picked.values():
            picked.setdefault(group_of(seat, len(picks)), pick["board"])
    return picked


def with_board_picked(picks: list[dict[str, Any]], seat: int, board: int) -> list[dict[str, Any]]:
    """The picks after a seat chooses a board, for its partner too. Refuses one that another has picked."""
    mine = group_of(seat, len(picks))
    if any(group != mine and picked == board for group, picked in boards_by_group(picks).items()):
        raise IllegalError("enigma.board-taken")
    for place, pick in enumerate(picks):
        if group_of(place, len(picks)) == mine:
            pick["board"] = board
        elif pick.get("board") == board:
            del pick["board"]
    return picks
