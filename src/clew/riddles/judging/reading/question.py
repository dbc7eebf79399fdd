"""What a card's question and language tell the judge."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from clew.riddles.judging.numbers.units import unit_named
from clew.riddles.judging.vocabulary.grammar import GRAMMARS, SMALL, Grammar, Token, grammar_of
from clew.riddles.judging.vocabulary.lexicon import (
    ENGLISH,
    WORD_LISTS,
    Languages,
    languages_of,
    lemmas,
    stems,
)
from clew.riddles.judging.words import SEPARATOR, Words, has_digit, is_unspaced, normalized, split

_LONGEST_ASKED = 3  # Words.
_LEAST_SMALL_WORDS = 0.2  # Their share of a text, for it to be in their language.
_ROMAN = re.compile(r"\b(?:roman numeral|romanos?\b|romains?\b|romische|罗 马)")


class Question(NamedTuple):
    """A card's question, as far as the judge reads it."""

    language: str | None
    word_lists: Languages  #: Empty if each answer has to settle that.
    grammar: Grammar
    text: str  #: Its normalized words, with a space on each side of each.
    words: frozenset[str]  #: The stems of its words, but for those that it offers as choices.
    asked: frozenset[str]  #: The stems of what it asks for: the "ocean" of "Which ocean is deepest?"
    names: frozenset[str]  #: Its words with a capital letter.
    unit: str | None  #: The unit that it wants the answer in.
    asks_for_person: bool
    tests_spelling: bool

    @property
    def tests_numerals(self) -> bool:
        """Whether Roman numerals are what it is about, so that XIV and 14 are different answers."""
        return bool(_ROMAN.search(self.text))

    @property
    def is_blank(self) -> bool:
        """Whether the judge was given no question."""
        return self.text.isspace()

    def has(self, word: str) -> bool:
        """Whether a word is in the question, in any form."""
        return not self.words.isdisjoint(_roots(word, self.grammar, self.language))

    def asks_for(self, word: str) -> bool:
        """Whether a word names the kind of thing that is asked for."""
        return not self.asked.isdisjoint(stems(word, self.grammar))

    def quotes(self, words: Words) -> bool:
        """Whether these very words stand in the question."""
        return f" {' '.join(map(normalized, words))} " in self.text

    def languages_for(self, answer: Words) -> Languages:
        """The word lists to look an answer up in. An English question may want a foreign word."""
        return self.word_lists or languages_of(answer)


@lru_cache(maxsize=1024)
def read_question(text: str, answer: str, lang: str | None) -> Question:
    """Reads a question. If `lang` is no tag that the judge knows, the card's own words settle its language.

    >>> question = read_question("¿Qué océano es el más profundo?", "El Pacífico", None)
    >>> question.language, question.asks_for("océanos"), question.asks_for("profundo")
    ('es', True, False)
    """
    words = split(text)
    language: str | None = re.split("[-_]", lang or "")[0].strip().lower()
    is_given = language in (*WORD_LISTS, *GRAMMARS)
    if not is_given:
        language = _language_of(words) or ("zh" if _is_chinese(split(answer)) else None)
    answer_words = tuple(word for word in split(answer) if len(word) > 1 and word not in ("am", "pm"))
    grammar = grammar_of((language,) if language else languages_of(answer_words) or ENGLISH)
    tokens = list(grammar.tokens(words))
    choices = {
        word for at, token in enumerate(tokens) if "doubts" in token.roles for word in _beside(tokens, at)
    }
    asked = set(_asked(tokens, words))
    # "Who" asks for a person, and so does "which painter", but not "Which city has the king's palace?"
    subject = [token for token in tokens if token.text in asked] or tokens

    def stems_of(found: set[str]) -> frozenset[str]:
        return frozenset(
            stem for word in found - choices - {SEPARATOR} for stem in _roots(word, grammar, language)
        )

    return Question(
        language,
        (language,) if language in WORD_LISTS and (is_given or language != "en") else (),
        grammar,
        f" {' '.join(map(normalized, words))} ",
        stems_of(set(words)),
        stems_of(asked),
        frozenset(word.lower() for word in re.findall(r"\w+", text)[1:] if word.istitle()) - choices,
        unit_named(words),
        any("people" in token.roles for token in (*tokens[:1], *subject)),
        any("exact_answers" in token.roles for token in tokens),
    )


def _roots(word: str, grammar: Grammar, language: str | None) -> frozenset[str]:
    """A word's stems, and in English its verb, so that "written" repeats "wrote"."""
    return stems(word, grammar) | (lemmas(word, "en") if language == "en" and len(word) > 2 else frozenset())


def _language_of(words: Words) -> str | None:
    """The language whose small words a text is full of."""
    if not words or any(map(is_unspaced, words)):
        return "zh" if _is_chinese(words) else None

    def score(language: str) -> int:
        roles_of = grammar_of((language,)).roles_of
        return sum(not roles_of(word).isdisjoint(SMALL | {"asking", "people"}) for word in words)

    best = max(GRAMMARS, key=score)
    return best if score(best) >= _LEAST_SMALL_WORDS * len(words) else None


def _is_chinese(words: Words) -> bool:
    characters = list(filter(is_unspaced, words))
    return bool(characters) and min(characters) >= "\u3400"  # Kana come before that.


def _beside(tokens: list[Token], at: int) -> list[str]:
    """The two things that an "or" stands between."""
    before, after = (
        [one.text for one in side if not one.roles & SMALL] for side in (tokens[:at], tokens[at:])
    )
    return before[-1:] + after[:1]


def _asked(tokens: list[Token], words: Words) -> Iterator[str]:
    for at, token in enumerate(tokens):
        if "asking" not in token.roles:
            continue
        rest = tokens[at + 1 :]
        if is_unspaced(token.text[0]):
            yield from words[token.end : token.end + _LONGEST_ASKED]
            continue
        while rest and rest[0].roles & {"be", "determiners"}:
            rest = rest[1:]
        for one in rest[:_LONGEST_ASKED]:
            if one.roles & SMALL or one.is_separator or has_digit(one.text):
                break
            yield one.text
