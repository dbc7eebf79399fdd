"""Evaluates a position for the player whose turn it is, at any stage of that turn.

A forecast says what it is worth to end the turn on each square. The rest follows from the rules. More is
always better, so turns are counted below zero.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import inf
from typing import ClassVar, Literal, TypeAlias

from msgspec.structs import replace

from clew.enigma.analysis.solver import Skill, chances
from clew.enigma.boards.board import Track, can_be_won, doors
from clew.enigma.boards.expected_turns import expected_turns, square_number
from clew.enigma.boards.movement import FACES, landings
from clew.enigma.classic.rules import Position, Setup
from clew.enigma.classic.view import View
from clew.errors import IllegalError
from clew.game import Action
from clew.grid import Square

Measure: TypeAlias = Literal["chance", "turns"]
SquareWorth: TypeAlias = Callable[[Square], float]


class Forecast(ABC):
    """Evaluates the positions of one game, and the actions on offer in them."""

    skill: Skill

    @abstractmethod
    def end_of_turn_worth(self, position: Position) -> SquareWorth:
        """What it is worth to end this turn on each square, if everyone keeps the board that they hold."""

    def worth(self, position: Position) -> float:
        """What an unfinished game is worth, with best play for the rest of the turn."""
        if position.stage != "riddle":
            return max(self.options(position).values())
        if position.clued:
            chance, otherwise = self.skill.with_clue, self._staying(position)
        else:
            chance, otherwise = self.skill.solve, self.worth(replace(position, clued=True))
        if not chance:
            return otherwise
        return chance * self.worth(replace(position, stage="swap")) + (1 - chance) * otherwise

    def options(self, position: Position) -> dict[Action, float]:
        """What each action on offer is worth, in a view's order. An open riddle offers none."""
        seat = position.turn
        match position.stage:
            case "choose":
                asked = replace(position, stage="riddle")
                return {Action(seat, "roll"): self._rolling(position), Action(seat, "ask"): self.worth(asked)}
            case "roll":
                return {Action(seat, "roll"): self._rolling(position)}
            case "move":
                worth = self.end_of_turn_worth(position)
                moves = {Action(seat, "move", end): worth(end) for end in position.moves()}
                return moves or {Action(seat, "stay"): worth(position.squares[seat])}
            case "swap":
                then = self._staying if position.clued else self._rolling
                unclued = replace(position, clued=False)  # So that the turn is still open after the swap.
                return {Action(*swap): then(unclued.apply(swap)) for swap in position.legal()}
        return {}

    def _staying(self, position: Position) -> float:
        return self.end_of_turn_worth(position)(position.squares[position.turn])

    def _rolling(self, position: Position) -> float:
        worth = self.end_of_turn_worth(position)
        return sum([max(map(worth, ends)) for ends in landings_by_face(position)]) / len(FACES)


class TwoPlayerForecast(Forecast):
    """The exact chance of winning a game of two, with best play by both."""

    measure: ClassVar[Measure] = "chance"

    def __init__(self, setup: Setup, skill: Skill) -> None:
        self.skill = skill
        self.chances = chances(setup.boards, setup.rows, skill)

    def end_of_turn_worth(self, position: Position) -> SquareWorth:
        you, they = position.turn, 1 - position.turn
        table = self.chances[position.holds[you], position.holds[they]]
        theirs = square_number(position.squares[they])
        return lambda square: table.item(square_number(square), theirs)

    def by_seat(self, position: Position) -> list[float]:
        """Each seat's chance."""
        if position.outcome:
            return [float(seat in position.outcome.winners) for seat in (0, 1)]
        chance = min(max(self.worth(position), 0.0), 1.0)
        return [1 - chance, chance] if position.turn else [chance, 1 - chance]


class SoloForecast(Forecast):
    """The expected turns left, this one included, for a player who takes no clues and has no rivals."""

    measure: ClassVar[Measure] = "turns"

    def __init__(self, setup: Setup, solve: float) -> None:
        self.skill = Skill(solve)
        self.expected = {
            door: expected_turns(setup.boards, setup.rows, door, solve) for door in doors(setup.rows)
        }

    def end_of_turn_worth(self, position: Position) -> SquareWorth:
        turns = self.expected[position.goals[position.turn]].turns[position.holds[position.turn]]
        return lambda square: -1 - turns[square]

    def turns_needed(self, position: Position) -> list[float]:
        """The turns that each seat needs from the start of its next."""
        pieces = zip(position.goals, position.holds, position.squares, strict=True)
        return [self.expected[goal].turns[board][square] for goal, board, square in pieces]

    def by_seat(self, position: Position) -> list[float]:
        """Each seat's turns left."""
        turns = self.turns_needed(position)
        if not position.outcome:
            turns[position.turn] = -self.worth(position)
        return turns


def forecast_for(position: Position, skill: Skill) -> TwoPlayerForecast | SoloForecast:
    """The chance of winning for two players, or else the turns left. Refuses a game that nobody can win."""
    setup = position.began
    solve, with_clue = skill.checked()
    if not can_be_won(setup.boards, setup.rows):
        bottom, top = doors(setup.rows)
        raise IllegalError("enigma.analysis.cannot-be-won", bottom=bottom, top=top)
    if setup.players == 2 and (solve or with_clue or _needs_no_riddle(position)):
        return TwoPlayerForecast(setup, skill)
    solo = SoloForecast(setup, solve)
    if inf in solo.turns_needed(Position.start(setup)):
        raise IllegalError("enigma.analysis.needs-riddles")
    return solo


def _needs_no_riddle(position: Position) -> bool:
    """Whether the game is over, or someone has the track at their door or is about to."""
    if position.outcome:
        return True
    boards = position.began.boards
    return any(
        square in board.track_at[position.goals[seat]]
        for seat, square in enumerate(position.squares)
        for board in (boards if position.stage == "swap" else [boards[position.holds[seat]]])
    )


def position_of(view: View) -> Position:
    """Rebuilds the position that a view shows. Its counts of turns are lost."""
    return Position(
        Setup(players=len(view.pieces), rows=view.rows, boards=view.boards),
        squares=tuple([piece.square for piece in view.pieces]),
        holds=tuple([piece.board for piece in view.pieces]),
        goals=tuple([piece.goal for piece in view.pieces]),
        turn=view.turn,
        stage=view.stage,
        clued=view.clued,
        roll=view.roll,
    )


def landings_by_face(position: Position) -> Sequence[Sequence[Square]]:
    """Where the turn may end after each face of the die, on the board that is held now."""
    seat = position.turn
    square, partner = position.squares[seat], position.partner(seat)
    track = position.began.boards[position.holds[seat]].track_at[square]
    barred = position.squares[partner] if partner is not None else None
    return _landings_by_face(track, square, position.goals[seat], barred if barred in track else None)


@lru_cache(maxsize=4096)
def _landings_by_face(
    track: Track, square: Square, goal: Square, barred: Square | None
) -> list[list[Square]]:
    return [
        [end for end in landings(track, square, face, goal) if end != barred] or [square] for face in FACES
    ]
