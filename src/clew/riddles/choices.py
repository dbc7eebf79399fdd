"""Multiple choice: the order of a card's choices, its clue, and which choice a guess names."""

import re
from collections.abc import Sequence
from random import Random
from string import ascii_uppercase

from clew.i18n import OneOf, say
from clew.riddles.card import Card
from clew.text import one_line

#: Pairs that are shown in this order, whichever a file has first.
_PAIRS = """true false, yes no, verdadero falso, cierto falso, sí no, vrai faux, oui non, wahr falsch,
    richtig falsch, ja nein, verdadeiro falso, sim não, vero falso, sì no, так ні, правда неправда, صح خطأ,
    صحيح خطأ, نعم لا, सही गलत, हाँ नहीं, 对 错, 正确 错误, 是 否, はい いいえ"""
#: What follows "all" or "none" in a choice about the others.
_OF_THE_OTHERS = r"""(?:
    $ | \b.*\b(?:above|these|those|them|others|answers|options|choices|anterior(?:es)?|acima|ci-dessus|ces|
    réponses|oben|obigen|genannten|antworten|davon|precedenti)\b
)"""
#: Choices about the others, in the order in which they come last.
_LAST = [
    re.compile(rf"(?:{words}){_OF_THE_OTHERS}|{whole}", re.VERBOSE)
    for words, whole in (
        ("all|both|any|tod[ao]s|amb[ao]s|toutes|tous|alles?|beides?|tutte", "以上(?:都是|都对|皆是|全部|均)"),
        ("none|neither|ningun[ao]|nenhuma?|aucune?|keine[rs]?|nichts|nessuna", "以上(?:都不|皆非|均不)"),
    )
]
#: Such as "Both A and C".
_BY_LETTERS = re.compile(
    r"(?:\w+ )?\(?[a-h]\)?(?:(?:,? (?:and|or|nor|&|y|et|und|e)|,) \(?[a-h]\)?)+(?: \w+)*"
)


def letter(index: int) -> str:
    """What a choice is called on a screen or on paper.

    >>> letter(0), letter(26)
    ('A', '27')
    """
    return ascii_uppercase[index] if index < len(ascii_uppercase) else str(index + 1)


def lettered(choices: Sequence[str], index: int) -> str:
    """A choice after its letter, on one line."""
    return say("riddle.choice", letter=letter(index), choice=one_line(choices[index]))


def clue_by_letters(struck: Sequence[int]) -> str:
    """The clue that rules these choices out."""
    return say("riddle.clue.not", choices=OneOf([letter(index) for index in struck]))


def shuffled(choices: Sequence[str], rng: Random) -> tuple[str, ...]:
    """Choices in an order that says nothing of the answer, but still makes sense.

    >>> shuffled(["False", "True"], Random()), shuffled(["None of these", "Tea"], Random())
    (('True', 'False'), ('Tea', 'None of these'))
    """
    plain = {choice: _plain(choice) for choice in choices}
    texts = set(plain.values())
    if any(map(_BY_LETTERS.fullmatch, texts)) and "a" not in texts:  # Unless the letters are choices too.
        return tuple(plain)
    pair = next((pair for pair in map(str.split, _PAIRS.split(",")) if set(pair) <= texts), [])

    def rank(choice: str) -> int:
        text = plain[choice]
        if text in pair:
            return pair.index(text) - len(pair)
        return max((number for number, last in enumerate(_LAST, 1) if last.match(text)), default=0)

    return tuple(sorted(rng.sample(list(plain), len(plain)), key=rank))


def right_choices(card: Card) -> tuple[int, ...]:
    """The indexes of the choices that count."""
    named = (named_choice(answer, card.choices) for answer in (card.answer, *card.also))
    return tuple(sorted({card.choices.index(choice) for choice in named if choice is not None}))


def to_strike_out(card: Card, rng: Random) -> tuple[int, ...]:
    """The indexes of half the wrong choices, for a clue. One is always left.

    They are drawn by lot: any rule for picking them would point at the answer.
    """
    wrong = sorted(set(range(len(card.choices))) - set(right_choices(card)))
    return tuple(sorted(rng.sample(wrong, (len(wrong) + 1) // 2))) if len(wrong) > 1 else ()


def named_choice(guess: str, choices: Sequence[str]) -> str | None:
    """The choice that a guess spells out. Case and spacing count only where they tell two choices apart.

    >>> named_choice(" monet", ["Manet", "Monet"]), named_choice("Mone", ["Manet", "Monet"])
    ('Monet', None)
    """
    if guess in choices:
        return guess
    alike = [choice for choice in choices if one_line(choice).casefold() == one_line(guess).casefold()]
    return alike[0] if len(alike) == 1 else None


def _plain(choice: str) -> str:
    return one_line(choice).casefold().rstrip(".!。")
