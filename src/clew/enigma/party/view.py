"""What a screen may know of a party of Enigma. No choice is in another's view until its step has closed."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from clew import game
from clew.enigma.boards.board import Board
from clew.enigma.party.answers import Answers, Group
from clew.enigma.party.rules import Piece
from clew.grid import Square
from clew.i18n import Message
from clew.riddles.card import Card
from clew.riddles.choices import right_choices
from clew.riddles.drawn_card import Version

#: "ready" comes once, before the first riddle.
Phase: TypeAlias = Literal["ready", "riddle", "reveal", "swap", "move"]


class RiddleView(Struct, frozen=True):
    """This screen's card, from the deal until the next."""

    question: str
    own_card: bool  #: This seat has a level of its own, and so a card that the TV does not show.
    clue: str | None  #: If this seat took it. After the reveal, if anyone did.
    guess: str | None  #: This seat's own.
    answer: str | None  #: From the reveal on.
    choices: tuple[str, ...] = ()  #: If it is multiple choice. A guess is the text of one.
    struck: tuple[int, ...] = ()  #: The choices that the clue has struck out.
    right_choices: tuple[int, ...] = ()  #: From the reveal on.
    clue_message: Message | None = None  #: The clue, if it is automatic, for a screen to word.
    lang: str | None = None  #: Of the card's text, if it is known.
    versions: tuple[Version, ...] = ()  #: For a screen with no seat, at a table of several languages.


class GuessView(Struct, frozen=True):
    """Those who gave one guess."""

    id: int  #: The first of its seats.
    text: str | None  #: None where this screen may not see it. A bot's is empty.
    seats: tuple[int, ...]
    right: bool
    close: bool  #: A close call, either way.
    overruled: bool
    own_card: bool  #: It answers another card than the table's.


class Reveal(Struct, frozen=True):
    """How everyone answered. A seat that is in no guess passed."""

    guesses: tuple[GuessView, ...]
    clued: tuple[int, ...]
    quickest: tuple[int, ...]  #: Those who were right, in order.


class Swap(Struct, frozen=True):
    """A seat changed boards, and may have robbed someone (P7)."""

    seat: int
    gave: int
    took: int
    victim: int | None = None
    left_with: int | None = None  #: The victim's new board.


class Hop(Struct, frozen=True):
    """A seat's move. One that stayed ends where it began."""

    seat: int
    board: int
    roll: int
    start: Square
    end: Square
    by_clock: bool


class View(game.View, frozen=True):
    """A party of Enigma as one screen sees it. The tuples are by seat, unless their items name one."""

    mode: Literal["party"]
    rows: int
    boards: tuple[Board, ...]
    round: int
    rounds: int | None  #: The last round there can be. None when play goes on until all are out.
    stage: Phase
    pieces: tuple[Piece, ...]
    places: tuple[int, ...]
    acted: tuple[bool, ...]  #: Who has made their choice in this step.
    choice: game.Action | None  #: This seat's own board or move, until the step closes.
    riddle: RiddleView | None
    reveal: Reveal | None
    swaps: tuple[Swap, ...]  #: The latest, from when they are made until the next reveal.
    rolls: tuple[int, ...]  #: While they move. 0 for a seat that does not.
    roll: int  #: This seat's.
    hops: tuple[Hop, ...]  #: The latest, from when they are made until the next reveal.
    hides_wrong: bool


class Asked(Struct, frozen=True):
    """What a card asks. Its choices are in the order of the alphabet, which says nothing of the answer."""

    question: str
    choices: tuple[str, ...]


class HostView(Struct, frozen=True):
    """What only the host is shown: the guesses that they can rule on, hidden ones too."""

    guesses: tuple[GuessView, ...]
    cards: dict[int, Asked]  #: By the id of each of those guesses, the card that it answers.


def riddle_view(answers: Answers, seat: int | None, revealed: bool) -> RiddleView:
    """A seat's card, or a spectator's."""
    drawn = answers.drawn_for(seat).for_seat(seat)
    card, guess = drawn.card, None if seat is None else answers.guesses.get(seat)
    clued = seat in answers.clued or (revealed and bool(answers.clued) and drawn.has_clue)
    versions = tuple(
        Version(
            each.lang,
            each.card.question,
            each.clue() if clued else None,
            each.card.answer if revealed else None,
        )
        for each in (drawn.in_each_language() if drawn.versions and seat is None else ())
    )
    return RiddleView(
        question=card.question,
        own_card=answers.level_of(seat) is not None,
        clue=drawn.clue() if clued else None,
        guess=guess.text if guess else None,
        answer=card.answer if revealed else None,
        choices=card.choices,
        struck=drawn.struck if clued else (),
        right_choices=right_choices(card) if revealed and card.choices else (),
        clue_message=drawn.automatic_clue if clued else None,
        lang=drawn.lang,
        versions=versions,
    )


def reveal_of(answers: Answers, hides_wrong: bool) -> Reveal:
    """What every screen is shown. A guess at a seat's own card would give that card away."""
    shown = (
        _guess_view(answers, group, not group.level and (answers.is_right(group.seats[0]) or not hides_wrong))
        for group in answers.groups()
    )
    if hides_wrong:  # The judge allows an answer with a reason, which could say anything.
        answer = answers.card_for(None).answer
        shown = (replace(each, text=answer) if each.text and not each.overruled else each for each in shown)
    guesses = _alike_together(shown)
    right = sorted((guess.ms, seat) for seat, guess in answers.guesses.items() if answers.is_right(seat))
    return Reveal(guesses, tuple(sorted(answers.clued)), tuple(seat for _, seat in right))


def host_view_of(answers: Answers) -> HostView:
    """People's guesses, but for a right one at a seat's own card. Close calls lead, refused ones first."""
    guesses = [
        _guess_view(answers, group, shown=True)
        for group in answers.groups()
        if group.first.text and not (group.level and group.first.right)
    ]
    return HostView(
        tuple(sorted(guesses, key=lambda guess: (not guess.close, guess.right != guess.overruled))),
        {guess.id: _asked(answers.card_for(guess.seats[0])) for guess in guesses},
    )


def _alike_together(guesses: Iterable[GuessView]) -> tuple[GuessView, ...]:
    """Joins guesses that look the same, so that a player cannot tell who else made their hidden one."""
    joined: dict[object, GuessView] = {}
    for guess in guesses:
        kind = guess.id if guess.text == "" else (guess.text, guess.right, guess.overruled, guess.own_card)
        first = joined.get(kind, replace(guess, seats=()))
        close = first.close and guess.close and guess.text is not None
        joined[kind] = replace(first, seats=tuple(sorted(first.seats + guess.seats)), close=close)
    return tuple(joined.values())


def _asked(card: Card) -> Asked:
    return Asked(card.question, tuple(sorted(card.choices)))


def _guess_view(answers: Answers, group: Group, shown: bool) -> GuessView:
    first, right = group.first, answers.is_right(group.seats[0])
    text = first.text if shown or not first.text else None
    return GuessView(
        first.seat, text, group.seats, right, first.close, right != first.right, group.level is not None
    )
