"""Dictionary look-ups: which words exist in a language, and which are forms of one word.

A list loads when it is first needed, since each takes up to a second and 20 MB. The built-in English pack
needs only the English one.
"""

import re
import threading
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TypeAlias

from clew.riddles.judging.vocabulary.filler_words import DETERMINERS, FOREIGN_DETERMINERS
from clew.riddles.judging.vocabulary.grammar import Grammar, grammar_of
from clew.riddles.judging.vocabulary.rewrites import Rewrites
from clew.riddles.judging.words import Words, is_one_of, normalized, phrase_set

Languages: TypeAlias = tuple[str, ...]

ENGLISH: Languages = ("en",)
#: The languages whose lists may be loaded, which bounds the memory that they take.
WORD_LISTS: Languages = ("en", "fr", "es", "de", "pt", "it", "nl", "ru", "uk", "el", "ar", "hi")
_BY_SCRIPT: Mapping[str, Languages] = {
    "LATIN": ("en", "fr", "es", "de"),
    "CYRILLIC": ("ru",),
    "GREEK": ("el",),
    "ARABIC": ("ar",),
    "DEVANAGARI": ("hi",),
}

#: Threads that want a list at the same time wait for one load, and do not each make their own.
_LOADING = threading.Lock()
_LOADED: set[str] = set()

_NOT_PLURALS = phrase_set("news, glasses, shorts, goods, pants, tights, mars, lens, odds, spectacles, canvas")
_LATIN_PLURALS = ("a", "ae", "i", "ices")
_SINGULARS = (
    (r"(?<=\w\w[^s])s$", ""),
    (r"(?:(?<=\w[sxz])|(?<=[cs]h)|(?<=\w\wo))es$", ""),
    (r"(?<=\w\w)ies$", "y"),
    (r"(?<=[aelor])ves$", "f"),
    (r"(?<=i)ves$", "fe"),
    (r"men$", "man"),
    (r"(?<=[ml])ice$", "ouse"),
    (r"(?<=f)eet$", "oot"),
    (r"(?<=t)eeth$", "ooth"),
    (r"(?<=g)eese$", "oose"),
    (r"(?<=child)ren$|(?<=^ox)en$", ""),
    (r"^(cact|fung|octop|hippopotam)i$", r"\1us"),
    (r"^dice$", "die"),
    (r"people$", "person"),
)
#: The ending of a noun, and those of the verb or adjective that it comes from.
_NOUNS_OF_ACTION = (
    (r"(?<=\w{5})ion$", r"(?:e|e?s|ed|ing)$"),
    (r"(?<=\w{5})ation$", r"(?:e|e?s|ed|ing)$"),
    (r"(?<=\w{3}[ae]n)ce$", r"t$"),
)
_AMERICAN = (
    (r"(?<=\w{3})our", "or"),
    (r"(?<=\w\w[tb])re$", "er"),
    (r"(?<=\w{3}[iy])s(?=e$|er$|ed$|ing$|ation$)", "z"),
    (r"(?<=\w{3})ogue$", "og"),
    (r"(?<=\w)[ao]e(?=[dmnst]\w{3})", "e"),
    (r"(?<=\w{3}el)l(?=er$|ed$|ing$)", ""),
)
_AS_SINGULAR, _AS_AMERICAN = Rewrites(_SINGULARS), Rewrites(_AMERICAN)


@cache
def word_list(language: str) -> Mapping[str, str]:
    """Each word of a language, with its dictionary form. The list stays packed, to spare memory."""
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    with _LOADING:
        words = LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)
    _LOADED.add(language)
    return words


def is_warm() -> bool:
    """Whether the English word list is loaded, so that judging an English card is quick."""
    return "en" in _LOADED


@lru_cache(maxsize=16_384)
def lemmas(word: str, language: str) -> frozenset[str]:
    """The dictionary forms of a word, which are none if the language has no such word, or no list."""
    if language not in WORD_LISTS:
        return frozenset()
    spelt = normalized(word) if language == "ar" else word  # Its list has no vowel marks.
    found = map(word_list(language).get, (spelt, spelt.capitalize()))
    return frozenset(normalized(lemma) for lemma in found if lemma)


def is_proper_name(word: str, only: bool = True) -> bool:
    """Whether English has a word with a capital letter, and if `only`, never without."""
    return word.capitalize() in word_list("en") and not (only and word in word_list("en"))


def is_common_word(word: str, languages: Languages) -> bool:
    """Whether a word is more than a name in one of some languages. German gives every noun a capital."""
    return any(word in word_list(one) or (one == "de" and lemmas(word, one)) for one in languages)


@lru_cache(maxsize=4096)
def is_adjective(word: str, grammar: Grammar, language: str | None) -> bool:
    """Whether a word is a listed adjective with any ending, or is built like an English one."""
    bare = re.sub(r"(?<=...)(?:[aoe]s?|s|e[mnr])$", "", word)
    if any("adjectives" in grammar.roles_of(one) for one in (word, *(bare + end for end in ("", "o", "e")))):
        return True
    if language not in (None, "en") or not (lemma := word_list("en").get(word)):
        return False
    superlatives = (f"{word}est", f"{word}st", f"{word}{word[-1]}est", f"{word[:-1]}iest")
    return (
        any(word_list("en").get(one) == word for one in superlatives)
        or bool(re.search(r"...(?:ful|ous|ive)$", word))
        or (word.endswith("ed") and (lemma != word or len(word) > 4))
    )


def is_verb_form(word: str, language: str | None) -> bool:
    """Whether a word has the ending of a verb, or is an irregular form of one."""
    if language not in (None, "en"):
        lemma = word_list(language).get(word, word) if language in WORD_LISTS else word
        return lemma != word and lemma.islower() and lemma.endswith(("ar", "er", "ir", "re", "en"))
    return word_list("en").get(word, word) != word or bool(re.search(r"...(?:ing|ed)$", word))


def languages_of(answer: Words) -> Languages:
    """The languages with a word list that an answer may be in."""
    words = [word for word in answer if word[0].isalpha()]
    if len(words) < 2 or not is_one_of(answer[:1], FOREIGN_DETERMINERS):
        known = sum(bool(lemmas(word, "en") or lemmas(normalized(word), "en")) for word in words)
        if not words or words[0] in DETERMINERS or known > len(words) / 2:
            return ENGLISH
    return _BY_SCRIPT.get(unicodedata.name(words[0][0], "").partition(" ")[0], ())


@lru_cache(maxsize=4096)
def forms(word: str) -> frozenset[str]:
    """A normalized word, and whatever it could be in the singular and in American spelling.

    >>> sorted(forms("colours"))
    ['color', 'colors', 'colour', 'colours']
    """
    found = {word} if word in _NOT_PLURALS else {word, *_AS_SINGULAR.each(word)}
    return frozenset(found.union(*map(_AS_AMERICAN.each, found)))


@lru_cache(maxsize=4096)
def stems(word: str, grammar: Grammar) -> frozenset[str]:
    """A word's `forms`, and whatever it could be without a language's plural or diminutive ending.

    >>> "gato" in stems("gatitos", grammar_of(("es",)))
    True
    """
    bare = normalized(word)
    return forms(bare) | {*grammar.plurals.each(bare), *grammar.diminutives.each(bare)}


def same_verb(one: str, other: str, languages: Languages) -> bool:
    """Whether two words are forms of one, and start alike: "melts" and "melted", but not "saw" and "see"."""
    if one[:3] != other[:3] or _NOT_PLURALS & {one, other}:
        return False
    if any((lemmas(one, each) | {one}) & (lemmas(other, each) | {other}) for each in languages):
        return True
    return any(
        re.sub(noun, "", first) == re.sub(verb, "", second) != first
        for noun, verb in _NOUNS_OF_ACTION
        for first, second in ((one, other), (other, one))
    )


def _is_ending_apart(long: str, short: str, language: str) -> bool:
    """Whether a word is another's diminutive or plural. "Eisen" is a word in its own right, so no "Eis"."""
    grammar, bare = grammar_of((language,)), normalized(long)

    def gives_short(rules: Rewrites) -> bool:
        return not forms(normalized(short)).isdisjoint(rules.each(bare))

    return gives_short(grammar.diminutives) or (
        gives_short(grammar.plurals) and lemmas(long, language) != {bare}
    )


def same_word(one: str, other: str, languages: Languages) -> bool:
    """Whether two words are forms of one: "mice" and "mouse". English verbs are not: a saw is no "see"."""
    if forms(normalized(one)) & forms(normalized(other)):
        return True
    if "ar" in languages and normalized(one).removeprefix("ال") == normalized(other).removeprefix("ال"):
        return True  # The article is part of the word.
    if normalized(one)[:2] not in normalized(other) and normalized(other)[:2] not in normalized(one):
        return False  # Too unlike to be worth loading a list for.
    is_latin = one.endswith(_LATIN_PLURALS) or other.endswith(_LATIN_PLURALS)
    long, short = (one, other) if len(one) > len(other) else (other, one)
    return any(
        lemmas(one, language) & lemmas(other, language) or _is_ending_apart(long, short, language)
        for language in languages
        if language != "en" or is_latin
    )
