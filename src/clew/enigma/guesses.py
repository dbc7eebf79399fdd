"""What both modes of Enigma do with a guess: tidy and judge a typed one, or leave a bot's to chance."""

from collections.abc import Mapping

from clew.errors import IllegalError
from clew.game import Action, Level
from clew.i18n import ENGLISH
from clew.riddles.card import Card
from clew.riddles.choices import named_choice, right_choices
from clew.riddles.drawn_card import DrawnCard
from clew.riddles.judging import Verdict, is_warm, judge
from clew.text import one_line

#: The chance that a bot solves a riddle, by its skill.
SOLVE_CHANCES: Mapping[Level, float] = {"easy": 0.4, "medium": 0.6, "hard": 0.8}
LONGEST_TEXT = 200
_SHORT_GUESS = 30  # Characters. It is judged in about a millisecond.


def chance_with_clue(unaided: float) -> float:
    """The chance that a party's bot is right after the clue, which gives it half of what it did not know.

    >>> chance_with_clue(0.5)
    0.75
    """
    return (1 + unaided) / 2


def typed_text(action: Action) -> str:
    """The guess or the clue in an action, as one line. Refuses one that is empty or too long."""
    text, is_clue = action.value if isinstance(action.value, str) else "", action.verb == "give-clue"
    if len(text) > LONGEST_TEXT:
        if is_clue:
            raise IllegalError("enigma.clue-too-long", most=LONGEST_TEXT)
        raise IllegalError("enigma.guess-too-long", most=LONGEST_TEXT)
    if not (line := one_line(text)):
        raise IllegalError("enigma.clue-empty") if is_clue else IllegalError("enigma.guess-empty")
    return line


def guess_in(action: Action, card: Card) -> str:
    """The guess in an action. If it names one of the card's choices, it is that choice, however long."""
    if action.value in card.choices:
        return str(action.value)
    text = typed_text(action)
    return named_choice(text, card.choices) or text


def judge_at_table(guess: str, drawn: DrawnCard, seat: int, usual_lang: str | None) -> Verdict:
    """The verdict on a seat's guess, which may be in any language at the table.

    A typo in another seat's language is only close: it may be a real, wrong word in this one's.
    """
    own = drawn.for_seat(seat)
    verdict = judge_guess(guess, own.card, own.lang or usual_lang)
    for other in drawn.in_each_language():
        if other.lang != own.lang and verdict.match in (None, "typo"):
            match = judge_guess(guess, other.card, other.lang).match
            if match not in (None, "typo"):
                return Verdict(match)
            if match and not verdict.right:
                verdict = Verdict(None, close=True)
    return verdict


def judge_guess(guess: str, card: Card, lang: str | None) -> Verdict:
    """The verdict on a guess at a card, whose language may be unknown. A choice is never judged loosely."""
    if card.choices:
        counts = {card.answer, *card.also, *(card.choices[at] for at in right_choices(card))}
        return Verdict("exact" if guess in counts else None)
    return judge(guess, card.answer, card.also, question=card.question, lang=lang)


def is_slow_to_judge(action: Action, own_pack: bool) -> bool:
    """Whether a guess is long, may be in another language, or has to wait for the judge to load."""
    short = isinstance(action.value, str) and len(action.value) <= _SHORT_GUESS
    return own_pack or not short or not is_warm()


def is_in_other_languages(drawn: DrawnCard) -> bool:
    """Whether judging a guess at a card may have to load a word list beside the English one."""
    return bool(drawn.versions) or drawn.lang not in (None, ENGLISH)
