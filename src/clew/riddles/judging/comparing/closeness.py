"""Picks out the refused guesses that a person should look at."""

import re
from functools import lru_cache

from clew.riddles.judging.numbers.figures import normalize_numbers
from clew.riddles.judging.numbers.units import is_unit
from clew.riddles.judging.reading.question import Question
from clew.riddles.judging.vocabulary.grammar import SMALL, Grammar
from clew.riddles.judging.vocabulary.lexicon import lemmas, stems
from clew.riddles.judging.vocabulary.thesaurus import FIRST_PICTURE, synonyms
from clew.riddles.judging.vocabulary.typos import similarity, sound_alike, sounds_like_start
from clew.riddles.judging.words import Words, has_digit, is_unspaced, normalized

_MOST_WORDS = 40
_MOST_OF_A_TEXT, _MOST_OF_A_WORD = 0.66, 0.75  # Shares of their letters.
_SHORTEST_PART, _SHARED_START, _SHARED_END = 4, 4, 5  # Letters.
_LONGEST_NAME = 3  # Words. More may be a description.
_SENTENCE_ROLES = {"pronouns", "links", "therefore", "be", "verbs", "prepositions"}
_KANA, _KANJI = re.compile("[\u3041-\u30fc]{2}"), re.compile("[\u3400-\u9fff]")


def is_close(guess: Words, answer: Words, question: Question) -> bool:
    """Whether a guess shares a real word or most of its spelling with an answer, or may reword it."""
    grammar = question.grammar
    typed, meant = _real_words(guess, grammar), _real_words(answer, grammar)
    if not typed or not meant:
        return False
    if not _meanings(typed, question, False).isdisjoint(_meanings(meant, question, True)):
        return True
    if _cannot_be_compared(guess, answer, question):
        return True
    given, wanted = ([normalized(word) for word in words if word.isalpha()] for words in (typed, meant))
    whole, target = "".join(given), "".join(wanted)
    if len(wanted) > 1 and whole == "".join(word[0] for word in wanted):
        return True
    if (
        whole
        and target
        and (similarity(whole, target) >= _MOST_OF_A_TEXT or sound_alike(whole, target, grammar))
    ):
        return True
    return any(
        _share_a_part(one, other)
        or sounds_like_start(one, other)
        or (min(len(one), len(other)) > _SHORTEST_PART and similarity(one, other) >= _MOST_OF_A_WORD)
        for one in given
        for other in wanted
    )


def _cannot_be_compared(guess: Words, answer: Words, question: Question) -> bool:
    """Whether a guess may be the answer in a form that the judge cannot compare with it."""
    typed, meant = "".join(guess), "".join(answer)
    if not any(map(str.isalnum, typed)):
        return typed >= FIRST_PICTURE
    if _KANA.match(typed) and _KANJI.search(meant):
        return True
    tokens = list(question.grammar.tokens(guess[:_MOST_WORDS]))
    roles = {role for one in tokens for role in one.roles}
    if has_digit(meant):  # Another unit or notation, but not just another number.
        figures, wanted = (
            [word for word in normalize_numbers(words[:_MOST_WORDS]) if has_digit(word)]
            for words in (guess, answer)
        )
        has_other_unit = any(is_unit(word) and word not in answer for word in guess)
        return "doubts" not in roles and (len(figures) > len(wanted) or has_other_unit)
    named = _real_words(guess, question.grammar)
    if roles & {"negations", "doubts"} or len(guess) < 2:
        return False
    if "pronouns" in question.grammar.roles_of(answer[0]) or answer[0] == "to":
        return "determiners" not in tokens[0].roles  # Each is a sentence, which has many wordings.
    if len(named) < 2 or len(guess) < _LONGEST_NAME or is_unspaced(typed):
        return False
    return any(map(question.has, named)) or (len(guess) > _LONGEST_NAME and bool(roles & _SENTENCE_ROLES))


@lru_cache(maxsize=1024)
def _real_words(words: Words, grammar: Grammar) -> Words:
    """The words that name something. If none does, the last word is the answer, as in "the letter A"."""
    tokens = grammar.tokens(words[:_MOST_WORDS])
    real = (
        one for one in tokens if not one.roles & (SMALL | {"lead_ins", "endings"}) and not one.is_separator
    )
    return tuple(word for one in real for word in one.text.split()) or words[-1:]


@lru_cache(maxsize=1024)
def _meanings(words: Words, question: Question, with_synonyms: bool) -> frozenset[str]:
    """Every stem and dictionary form of some words, and their numbers in figures."""
    found = {*words, *filter(has_digit, normalize_numbers(words))}
    if with_synonyms:
        found |= {other[0] for part in (words, *zip(words)) for other in synonyms(part) if len(other) == 1}
    languages = question.word_lists or ("en",)
    listed = {
        one
        for word in found
        if not is_unspaced(word)
        for language in languages
        for one in lemmas(word, language)
    }
    return frozenset(listed.union(*(stems(word, question.grammar) for word in found)))


def _share_a_part(one: str, other: str) -> bool:
    """Whether one word starts or ends the other, as in a compound, or both start or end alike."""
    short, long = sorted((one, other), key=len)
    if len(short) >= _SHORTEST_PART and (long.startswith(short) or long.endswith(short)):
        return True
    if len(short) > _SHARED_END + 2 and short[-_SHARED_END:] == long[-_SHARED_END:]:
        return True
    return len(short) > _SHARED_START and short[:_SHARED_START] == long[:_SHARED_START]
