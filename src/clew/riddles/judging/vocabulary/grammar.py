"""Reads each language's small words from ``grammars/``, and says what part a word plays in a sentence.

`filler_words` holds what is safe to skip on any card. These count only on a card in their language, since
"no" is Portuguese for "in the" and "war" is German for "was".
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, NamedTuple, TypeAlias

from clew.riddles.judging.vocabulary import filler_words as filler
from clew.riddles.judging.vocabulary.rewrites import Rewrites
from clew.riddles.judging.words import SEPARATOR, Words, phrase_set, unstripped_phrases

GRAMMARS = ("en", "es", "fr", "de", "pt", "it", "ru", "uk", "zh", "ja")
ROMANCE = ("es", "fr", "pt", "it")  #: These name a thing first, and then describe it.
_LONGEST_PHRASE = 4

#: The name of a list in a grammar's file.
Role: TypeAlias = Literal[
    "determiners",
    "pronouns",
    "be",
    "verbs",  # Verbs and adverbs that say nothing by themselves.
    "roughly",
    "prepositions",  # Those that may stand before an answer: "in 1066".
    "places",  # Those that may only follow one, since "under the bed" is not the bed.
    "of",
    "links",  # What starts a reason, or a clause about the answer.
    "therefore",
    "corrections",  # What takes back all that stands before it: "no wait".
    "says",  # What may follow anyone who gives the answer: "my mum thinks".
    "ands",
    "negations",
    "doubts",
    "lead_ins",
    "endings",
    "asking",  # What stands before the thing that a question asks for: "which".
    "people",  # What shows that it asks for a person.
    "titles",  # What may be left out of a person's name,
    "kinds",  # and of any other: "Ocean".
    "categories",  # What says which sort of thing it is: "Gouda cheese".
    "measures",  # What may stand before "of".
    "adjectives",
    "exact_answers",  # What shows that a question tests spelling or a word's form.
]

#: The roles of words that only hold a sentence together.
GLUE: frozenset[Role] = frozenset({"determiners", "pronouns", "be", "verbs", "roughly", "prepositions", "of"})
#: The roles of words that make a list of a guess, or take it back.
BLOCKS: frozenset[Role] = frozenset({"ands", "negations", "doubts"})
#: The roles of words that name nothing.
SMALL: frozenset[Role] = GLUE | BLOCKS | {"links", "therefore"}


class Token(NamedTuple):
    """A word or a listed phrase, and where it stands in a text."""

    start: int
    end: int
    text: str
    roles: frozenset[Role]

    @property
    def is_separator(self) -> bool:
        """Whether it is punctuation that could separate two guesses."""
        return self.text == SEPARATOR


@dataclass(frozen=True, eq=False)
class Grammar:
    """The small words of one language, or of several that a card may be in."""

    roles: Mapping[str, frozenset[Role]]
    answer_lead_ins: frozenset[str]
    guess_lead_ins: frozenset[str]
    guess_endings: frozenset[str]
    plurals: Rewrites
    diminutives: Rewrites
    sounds: Rewrites

    def roles_of(self, text: str) -> frozenset[Role]:
        """A word's roles. One that is typed without accents has those of each word that it could be."""
        return self.roles.get(text, frozenset())

    def tokens(self, words: Words) -> tuple[Token, ...]:
        """The words, with each listed phrase as one.

        >>> [token.text for token in grammar_of(("es",)).tokens(("tal", "vez", "sal"))]
        ['tal vez', 'sal']
        """
        return _tokens(self, words)


@lru_cache(maxsize=4096)  # Each rule asks again for those of the guess and of every answer.
def _tokens(grammar: Grammar, words: Words) -> tuple[Token, ...]:
    tokens, start = [], 0
    while start < len(words):
        for end in range(min(start + _LONGEST_PHRASE, len(words)), start, -1):
            if roles := grammar.roles_of(text := " ".join(words[start:end])):
                break
        tokens.append(Token(start, end, text, roles))
        start = end
    return tuple(tokens)


@cache
def grammar_of(languages: tuple[str, ...]) -> Grammar:
    """The grammar of some languages together. One that has no file adds nothing."""
    roles: dict[str, frozenset[Role]] = {}
    rules: dict[str, list[tuple[str, str]]] = {"plurals": [], "diminutives": [], "sounds": []}
    lists: list[tuple[Role, frozenset[str]]] = [("measures", filler.MEASURES)] if "en" in languages else []
    for language in (one for one in languages if one in GRAMMARS):
        text = (files(__package__) / "grammars" / f"{language}.toml").read_text(encoding="utf-8")
        for name, value in tomllib.loads(text).items():
            if name in rules:
                rules[name] += map(tuple, value)
            else:
                lists.append((name, phrase_set(value) | unstripped_phrases(value)))  # type: ignore[arg-type]
    for role, phrases in lists:
        roles |= {phrase: roles.get(phrase, frozenset()) | {role} for phrase in phrases}

    def having(*wanted: Role) -> set[str]:
        return {phrase for phrase, has in roles.items() if not has.isdisjoint(wanted)}

    return Grammar(
        roles,
        filler.ANSWER_LEAD_INS | having("determiners", "roughly"),
        filler.GUESS_LEAD_INS | having("determiners", "be", "lead_ins"),
        filler.GUESS_ENDINGS | having("endings"),
        **{name: Rewrites(pairs) for name, pairs in rules.items()},
    )
