"""What a screen may know of a game of Enigma: everything but the answer to the riddle."""

from collections.abc import Sequence

from msgspec import Struct

from clew import game
from clew.enigma.boards.board import Board
from clew.enigma.classic.riddle import Riddle, Wait
from clew.enigma.classic.rules import Stage
from clew.grid import Square
from clew.i18n import Message
from clew.riddles.drawn_card import DrawnCard, Version


class Piece(Struct, frozen=True):
    """Where a seat stands, on which board, and the square at the door that it heads for."""

    square: Square
    board: int
    goal: Square


class Solution(Struct, frozen=True):
    """A card's answer, its other accepted answers and its clues."""

    answer: str
    also: tuple[str, ...]
    clues: tuple[str, ...]
    clue_message: Message | None = None  #: Its one clue, if that is automatic, for a screen to word.
    own: Version | None = None  #: The card in the reader's language, if that is not the asker's.


class RiddleView(Struct, frozen=True):
    """The card in play. An empty clue or guess was said aloud."""

    question: str
    reader: int | None
    waits_for: Wait
    clue_owed: bool
    clue: str | None
    guess: str | None
    solution: Solution | None
    aside: game.Action | None = None  #: A private guess for the side score. It is optional.
    guessed_aside: bool = False
    heard: game.Action | None = None  #: Accepts an answer that was called out. It is optional too.
    kept_for: int | None = None  #: A reader who is away, and has the card back if they return.
    guessers: tuple[int, ...] = ()  #: Who has made a side guess.
    choices: tuple[str, ...] = ()  #: If it is multiple choice. A guess is the text of one.
    struck: tuple[int, ...] = ()  #: The choices that the clue has struck out.
    clue_message: Message | None = None  #: The clue, if it is automatic, for a screen to word.
    lang: str | None = None  #: Of the card's text, if it is known.
    versions: tuple[Version, ...] = ()  #: For a screen with no seat, at a table of several languages.


class View(game.View, frozen=True, gc=False):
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
    #: Each seat's right and tried side guesses, of the riddles that are settled. None if it made none.
    side_scores: tuple[tuple[int, int] | None, ...] = ()
    blocked: bool = False  #: Whether a partner stands where the roll would otherwise lead.


def riddle_view(riddle: Riddle, seats: Sequence[int]) -> RiddleView:
    """The riddle as a screen sees it. Only the reader, or a lone player who may claim, sees the answer."""
    shown = _version_for(riddle, seats)
    card, from_card = shown.card, riddle.clue_index is not None
    versions = riddle.drawn.in_each_language() if riddle.drawn.versions and not seats else []
    shows_answer = riddle.reader in seats or riddle.waits_for == "claim"
    optional = {action.verb: action for action in riddle.optional_actions(seats)}
    return RiddleView(
        question=card.question,
        reader=riddle.reader,
        kept_for=riddle.kept_for,
        waits_for=riddle.waits_for,
        clue_owed=riddle.clue_owed,
        clue=riddle.clue_for(shown),
        guess=riddle.guess,
        solution=_solution(riddle) if shows_answer else None,
        aside=optional.get("guess-aside"),
        heard=optional.get("right"),
        guessed_aside=any(seat in seats for seat in riddle.guessers),
        guessers=riddle.guessers,
        choices=card.choices,
        struck=shown.struck if from_card else (),
        clue_message=shown.automatic_clue if from_card else None,
        lang=shown.lang,
        versions=tuple(Version(each.lang, each.card.question, riddle.clue_for(each)) for each in versions),
    )


def _version_for(riddle: Riddle, seats: Sequence[int]) -> DrawnCard:
    """The card in a screen's language. A reader has it in the asker's, to read it out."""
    if riddle.asker in seats or riddle.reader in seats:
        return riddle.as_asked
    return riddle.drawn.for_seat(seats[0] if seats else None)


def _solution(riddle: Riddle) -> Solution:
    asked = riddle.as_asked
    read = asked if riddle.reader is None else riddle.drawn.for_seat(riddle.reader)
    own = None if read.lang == asked.lang else Version(read.lang, read.card.question, answer=read.card.answer)
    return Solution(asked.card.answer, asked.card.also, asked.clues, asked.automatic_clue, own)
