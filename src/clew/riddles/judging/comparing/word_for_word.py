"""Compares the words of a guess with the words of an answer, and grades the match."""

from functools import lru_cache
from itertools import groupby, permutations

from clew.riddles.judging.match import Match, closest, loosest
from clew.riddles.judging.vocabulary.filler_words import ANDS, ARTICLES, DETERMINERS, FOREIGN_DETERMINERS
from clew.riddles.judging.vocabulary.lexicon import ENGLISH, Languages, forms, lemmas, same_word
from clew.riddles.judging.vocabulary.typos import is_typo, similarity
from clew.riddles.judging.words import SEPARATOR, Words, has_digit, normalized

_LONGEST_SENTENCE = 24
_LONGEST_COMPOUND = 5
_LONGEST_LIST = 5
_LEAST_SIMILARITY = 0.4  # "mice" and "mouse" have 0.44.
#: Letters that a misspelling may swap count as one, when asking how many two texts share.
_SOUND_ALIKE = str.maketrans("ckqxzjypu", "sssssgifo")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@lru_cache(maxsize=4096)
def compare(guess: Words, answer: Words, languages: Languages) -> Match | None:
    """How the words match, in their order or, where the answer is things joined by "and", in any order."""
    if max(len(guess), len(answer)) > _LONGEST_SENTENCE:
        return "exact" if guess == answer else None
    listed = _is_list(answer)
    if languages == ENGLISH and not listed and _are_unlike(guess, answer):
        return None
    in_order = _align(_content_words(guess), _content_words(answer), languages)
    if len(guess) == 1 and not in_order:
        in_order = _align(guess, answer, languages)  # "jackinthebox" keeps its article.
    if in_order or not listed:
        return in_order
    wanted, given = _items(answer), _items(guess)
    if len(given) != len(wanted):
        given = [(word,) for item in given for word in item]
    if len(given) != len(wanted) or not 1 < len(wanted) <= _LONGEST_LIST:
        return None
    return closest(
        loosest("form", *(_align(one, other, languages) for one, other in zip(order, wanted, strict=True)))
        for order in permutations(given)
    )


@lru_cache(maxsize=4096)
def _is_list(words: Words) -> bool:
    return not ANDS.isdisjoint(map(normalized, words))


def _are_unlike(guess: Words, answer: Words) -> bool:
    """Whether too few letters are shared for any English form or typo. Most wrong guesses end here."""
    return similarity(_letters(guess), _letters(answer)) < _LEAST_SIMILARITY


@lru_cache(maxsize=4096)
def _letters(words: Words) -> str:
    return "".join(map(normalized, _content_words(words))).translate(_SOUND_ALIKE)


@lru_cache(maxsize=1024)
def _content_words(words: Words) -> Words:
    """The words without separators, and without the determiners inside them. The A of "A and B" is none."""
    return tuple(
        word
        for at, word in enumerate(words)
        if word != SEPARATOR
        and not (at and word in DETERMINERS and _is_noun("".join(words[at + 1 : at + 2])))
    )


def _is_noun(word: str) -> bool:
    return has_digit(word) or (len(word) > 1 and word not in ("and", "or"))


def _items(words: Words) -> list[Words]:
    runs = groupby(words, lambda word: word == SEPARATOR or normalized(word) in ANDS)
    items = [tuple(run) for is_separator, run in runs if not is_separator]
    opening = DETERMINERS | FOREIGN_DETERMINERS
    return [_content_words(item[1:] if item[1:] and item[0] in opening else item) for item in items]


@lru_cache(maxsize=4096)
def _align(guess: Words, answer: Words, languages: Languages) -> Match | None:
    """Matches word for word, where several words on one side may be one on the other."""
    if not guess or not answer:
        return "exact" if guess == answer else None
    steps = [(count, 1) for count in range(1, min(len(guess), _LONGEST_COMPOUND) + 1)]
    steps += [(1, count) for count in range(2, min(len(answer), _LONGEST_COMPOUND) + 1)]
    return closest(
        loosest(first, _align(guess[typed:], answer[meant:], languages))
        for typed, meant in steps
        if (first := _match_chunk(guess[:typed], answer[:meant], languages))
    )


@lru_cache(maxsize=4096)
def _match_chunk(typed: Words, meant: Words, languages: Languages) -> Match | None:
    """Matches one word against one word, or against several that make a compound."""
    word, target = "".join(typed), "".join(meant)
    if len(typed) == len(meant):
        if normalized(word) == normalized(target) or word.translate(_UMLAUTS) == target.translate(_UMLAUTS):
            return "exact"
        if not has_digit(word + target) and same_word(word, target, languages):
            return "form"
        return "typo" if is_typo(word, target, languages) else None
    if has_digit(word + target) or typed[0] in ARTICLES or (meant[0] in ARTICLES and lemmas(word, "en")):
        return None  # "1 2" is not 12, "a corn" is no acorn, and "ahead" is not a head.
    if forms(normalized(word)) & forms(normalized(target)):
        return None if typed == ("letter", "s") else "form"  # That is no plural.
    # A typo must lie within a word: it cannot add or drop a whole one, such as "no".
    parts = max(typed, meant, key=len)
    if meant[0] in ARTICLES or abs(len(word) - len(target)) >= min(map(len, parts)):
        return None
    if not is_typo(word, target, languages):
        return None
    return None if all(any(lemmas(part, language) for language in languages) for part in typed) else "typo"
