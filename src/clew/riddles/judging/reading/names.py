"""The shorter and longer ways to give a name: a surname, initials, a title, or "Ocean" left out."""

import re
from collections.abc import Iterator

from clew.riddles.judging.numbers.numbered_names import roman_value
from clew.riddles.judging.reading.question import Question
from clew.riddles.judging.vocabulary.grammar import SMALL
from clew.riddles.judging.vocabulary.lexicon import is_common_word, is_proper_name, lemmas
from clew.riddles.judging.words import SEPARATOR, Words, is_unspaced, phrase_set, split

_PARTICLES = phrase_set("van, von, de, da, di, del, della, der, den, du, la, le, do, dos, bin, ibn, al")
#: What starts the name of a place, though it looks like a given name.
_PLACES = phrase_set("los, las, el, san, santa, são, new, costa, puerto, buenos, hong, abu, saudi, sierra")
_BESIDE_NAMES = (SEPARATOR, "jr", "sr")
_LONGEST_NAME = 5


def is_name(answer: str, question: Question) -> bool:
    """Whether an answer is written as a proper name. The capital that starts any answer says nothing.

    >>> from clew.riddles.judging.reading.question import read_question
    >>> [is_name(one, read_question("", one, "en")) for one in ("The Red Sea", "Peru", "Butter", "A red sea")]
    [True, True, False, False]
    """
    written = re.findall(r"[^\W\d]+", answer)
    words = [
        word for word in written if word.lower() not in _PARTICLES and not _is_small(word.lower(), question)
    ]
    if not words or not all(word[0].isupper() or _is_kind(word, question) for word in words):
        return False
    if not any(word[0].isupper() and len(word) > 1 for word in words):
        return False  # A letter, or a unit.
    follows_article = written[0] != words[0] and written[0].lower() not in ("a", "an")
    if len(words) > 1 or (follows_article and question.language != "de"):
        return True
    word = words[0].lower()
    return is_proper_name(word) or not is_common_word(word, question.languages_for((word,)))


def _is_small(word: str, question: Question) -> bool:
    return bool(question.grammar.roles_of(word) & SMALL)


def _is_kind(word: str, question: Question) -> bool:
    return bool(question.grammar.roles_of(word) & {"kinds", "titles"})


def without_kind(words: Words, question: Question) -> Iterator[Words]:
    """A name without its title, or the word for what it is. Only a question makes a gulf of "Mexico"."""
    tokens = list(question.grammar.tokens(words))
    least = 2 if is_unspaced(words[0]) else 1
    for token, rest in (tokens[0], words[tokens[0].end :]), (tokens[-1], words[: tokens[-1].start]):
        if not token.roles & {"kinds", "titles"} or len(rest) < least:
            continue
        if token.start and "titles" in token.roles and token.text != "jr" and least == 1:
            continue  # It is the surname of Martin Luther King.
        if not question.grammar.roles_of(rest[0]) & {"of", "prepositions"}:
            yield rest
        elif rest[1:] and (question.is_blank or question.has(token.text)):
            yield rest[1:]


def shorter_titles(words: Words, question: Question) -> Iterator[Words]:
    """A long name without its first or last part, if two words are left: "Barrier Reef", "Great Wall"."""
    roles = [question.grammar.roles_of(word) for word in words]
    if question.asks_for_person or not all(map(str.isalpha, words)):
        return
    if len(words) > 2 and ("adjectives" in roles[0] or question.has(words[0])) and not roles[1] & SMALL:
        yield words[1:]
    if len(words) > 3 and "of" in roles[2] and not question.quotes(words[:2]):
        yield words[:2]


def shorter_names(answer: str, words: Words, question: Question) -> Iterator[Words]:
    """A person's surname, alone or after the first name or initials."""
    if "·" in answer:
        yield split(answer.rpartition("·")[2])
    words = tuple(word for word in words if word not in _BESIDE_NAMES)
    while words and "titles" in question.grammar.roles_of(words[0]):
        words = words[1:]
    if not _is_person(words, question):
        return
    given = next((at for at, word in enumerate(words) if at and word in _PARTICLES), len(words) - 1)
    surnames = [words[given:], words[-1:]]
    if question.language == "es" and len(words) > 2:  # The father's surname comes before the mother's.
        surnames += [words[-2:], words[-2:-1]] * (words[-2] not in _PARTICLES)
    elif len(words) > 2:
        surnames.append(words[-2:])
    for surname in surnames:
        if not question.quotes(surname):
            yield surname
        yield from ((words[0], *surname), (words[0][0], *surname))
    yield (*(word[0] for word in words[:given]), *words[given:])


def _is_person(words: Words, question: Question) -> bool:
    if not 1 < len(words) <= _LONGEST_NAME or words[0] in _PLACES or roman_value(words[-1]):
        return False
    inner = (question.grammar.roles_of(word) for word in words if word not in _PARTICLES and len(word) > 1)
    if not words[-1].isalpha() or any(roles & (SMALL | {"kinds"}) for roles in inner):
        return False
    if question.asks_for_person:
        return _may_be_given_name(words[0])
    return not question.asked and (is_proper_name(words[0]) or len(words[0]) == 1 or words[1] in _PARTICLES)


def _may_be_given_name(word: str) -> bool:
    return len(word) == 1 or is_proper_name(word, only=False) or not lemmas(word, "en")


def without_given_names(words: Words, question: Question) -> Iterator[Words]:
    """What may be the surname in a guess, where the question asks for a person or there is none."""
    given = 0
    for at, word in enumerate(words[: min(len(words), _LONGEST_NAME) - 1]):
        is_initial = len(word) == 1 or (word == SEPARATOR and len(words[at - 1]) == 1)
        if not is_initial and word not in _PARTICLES and "titles" not in question.grammar.roles_of(word):
            given += 1
            fits = (
                _may_be_given_name(word)
                if question.asks_for_person
                else question.is_blank and is_proper_name(word)
            )
            if given > 2 or _is_small(word, question) or not word.isalpha() or not fits:
                return
        if not is_unspaced(word) and (given or question.asks_for_person):
            yield words[at + 1 :]


def initials(words: Words, question: Question) -> Iterator[Words]:
    """The letters that a name of several words goes by, unless the question gives them."""
    letters = "".join(
        word[0]
        for word in words
        if word.isalpha() and word not in _BESIDE_NAMES and not _is_small(word, question)
    )
    is_word = letters in question.grammar.roles or (len(letters) > 3 and lemmas(letters, "en"))
    if len(letters) > 2 and not is_word and not question.quotes((letters,)):
        yield (letters,)
