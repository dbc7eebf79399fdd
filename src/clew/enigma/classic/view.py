"""What a screen may know of a game of Enigma: everything but the answer to the riddle."""

from collections.abc import Sequence

from msgspec import Struct

from clew import game
from clew.enigma.boards.board import Board
from clew.enigma.classic.riddle import Riddle, Wait
from clew.enigma.classic.rules import Stage
from clew.grid import Square


class Piece(Struct, frozen=True):
    """Where a seat stands, on which board, and the square at the door that it heads for."""

    square: Square
    board: int
    goal: Square


class Solution(Struct, frozen=True):
    """The back of a card."""

    answer: str
    also: tuple[str, ...]
    clues: tuple[str, ...]


class RiddleView(Struct, frozen=True):
    """The card in play. An empty clue or guess was said aloud."""

    question: str
    reader: int | None
    waits_for: Wait
    clue_owed: bool
    clue: str | None
    guess: str | None
    solution: Solution | None
    aside: game.Action | None = None  #: A private guess for the side score, which is never owed.
    guessed_aside: bool = False
    heard: game.Action | None = None  #: Accepts an answer that was called out. It is never owed either.


class View(game.View, frozen=True):
    """A game of Enigma as one screen sees it. The pieces are by seat."""

    rows: int
    boards: tuple[Board, ...]
    pieces: tuple[Piece, ...]
    turn: int
    stage: Stage
    clued: bool
    roll: int
    riddle: RiddleView | None
    hints: bool = False  #: Whether the table allows them.
    #: Each seat's right and tried side guesses. None if it made none, or until the end if it is another's.
    side_scores: tuple[tuple[int, int] | None, ...] = ()


def riddle_view(riddle: Riddle, seats: Sequence[int]) -> RiddleView:
    """Everyone sees the card. The reader sees its back, and so does a lone player whose guess is spent."""
    card = riddle.card
    turned = riddle.reader in seats or riddle.waits_for == "claim"
    return RiddleView(
        question=card.question,
        reader=riddle.reader,
        waits_for=riddle.waits_for,
        clue_owed=riddle.clue_owed,
        clue=riddle.clue,
        guess=riddle.guess,
        solution=Solution(card.answer, card.also, card.clues_to_give) if turned else None,
        aside=riddle.aside(seats),
        heard=riddle.heard(seats),
        guessed_aside=any(seat in seats for seat, _ in riddle.asides),
    )
