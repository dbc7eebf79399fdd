"""Takes a guess that is an answer in another shape: by its sound, its root, or its key words."""

import re

from clew.riddles.judging.comparing.known_things import is_known_thing
from clew.riddles.judging.comparing.word_for_word import compare
from clew.riddles.judging.match import Match
from clew.riddles.judging.numbers.numbered_names import roman_value
from clew.riddles.judging.reading.answers import Answer
from clew.riddles.judging.reading.question import Question
from clew.riddles.judging.reading.readings import is_ordinary_word
from clew.riddles.judging.vocabulary.grammar import GLUE, Token, grammar_of
from clew.riddles.judging.vocabulary.lexicon import ENGLISH, lemmas
from clew.riddles.judging.vocabulary.thesaurus import is_listed_name, synonyms
from clew.riddles.judging.vocabulary.typos import sounds_the_same
from clew.riddles.judging.words import Words, is_unspaced, normalized

_LONGEST = 8  # Words.
_LONG_WORD, _LONG_START, _SHORTEST_ROOT = 8, 7, 6  # Letters.
_ADJECTIVE_ENDING = r"(?:ous|(?:ation|ic)?al|ic|i?an)$"
_NOUN_ENDING = r"(?:e|y|i?as?)$"


def resembles(guess: Words, answer: Answer, question: Question) -> Match | None:
    """How a guess without lead-ins matches an answer that it is very like."""
    if len(guess) > _LONGEST or not all(map(is_ordinary_word, guess)):
        return None
    if is_unspaced(guess[0]):  # The last character says what sort of thing it is, and the question may too.
        return "gist" if any(guess == one[:-1] and question.has(one[-1]) for one in answer.plain) else None
    for meant in answer.plain:
        if len(meant) > _LONGEST or not all(map(is_ordinary_word, meant)):
            continue
        # An English adjective may have its noun after it: "frictional force".
        is_one_thing = len(guess) == 1 or (len(guess) == 2 and answer.languages == ENGLISH)
        if is_one_thing and len(meant) == 1 and _is_derived(guess[0], meant[0], answer, question):
            return "form"
        if _has_key_words(guess, meant, answer, question):
            return "gist"
        if _is_misheard(guess, meant, answer):
            return "typo"
    return None


def _is_derived(word: str, target: str, answer: Answer, question: Question) -> bool:
    """Whether a word is the answer's adjective, its long start, or a German compound that is a sort of it."""
    if question.language == "de" and word.endswith(target):
        start = word.removesuffix(target)
        is_literal = len(start) >= _LONG_START or (len(start) > 3 and not lemmas(word, "de"))
        return is_literal and not answer.is_name and not is_known_thing((word,), "de")
    word, target = normalized(word), normalized(target)
    if answer.languages != ENGLISH:
        return len(word) >= _LONG_WORD and target.startswith(word) and len(target) - len(word) <= 3
    root = re.sub(_ADJECTIVE_ENDING, "", word)
    return root != word and len(root) >= _SHORTEST_ROOT and root in (target, re.sub(_NOUN_ENDING, "", target))


def _has_key_words(guess: Words, meant: Words, answer: Answer, question: Question) -> bool:
    """Whether a guess adds nothing to a longer answer, and has the words that tell it from its like."""
    given, wanted = (
        [one for one in question.grammar.tokens(words) if not one.roles & GLUE and one.text != "made of"]
        for words in (guess, meant)
    )
    if len(wanted) < 2 or any(map(roman_value, meant)):
        return False

    def is_among(token: Token, others: list[Token]) -> bool:
        names = [(token.text,), *synonyms((token.text,))]
        return any(compare(name, (one.text,), answer.languages) for name in names for one in others)

    def is_general(token: Token) -> bool:
        return bool(token.roles & {"kinds", "categories"}) or question.has(token.text)

    shared = [one for one in wanted if is_among(one, given)]
    missing = [one for one in wanted if one not in shared]
    if all(map(is_general, shared)):
        return False
    if not all(is_among(one, wanted) or one.roles & {"categories", "titles"} for one in given):
        return False
    if not missing:
        return len(wanted) < 3 and (answer.is_name or len(guess) != len(meant))
    if all(map(is_general, missing)):
        return not is_listed_name(meant) and not is_known_thing(guess, question.language or "en")
    if "pronouns" in question.grammar.roles_of(meant[0]):
        return missing == wanted[:1] and missing[0].text.endswith("ing")  # "A film": "he is watching a film".
    if len(shared) > 1:
        return False
    word = shared[0].text
    if question.asks_for_person:
        is_rare_name = len(word) > 3 and not lemmas(word, "en")
        return is_rare_name and word in (meant[0], meant[-1])
    return shared[0] == wanted[0] and not answer.is_name and bool(re.search(f"...{_ADJECTIVE_ENDING}", word))


def _is_misheard(guess: Words, meant: Words, answer: Answer) -> bool:
    """Whether a guess sounds like a long answer, and is no everyday thing of its own."""
    typed, wanted = (list(map(normalized, words)) for words in (guess, meant))
    grammar = grammar_of(answer.languages)
    if len("".join(wanted)) < _LONG_WORD or any(map(roman_value, wanted)):
        return False
    if (answer.languages != ENGLISH and not grammar.sounds) or is_known_thing(guess, "en"):
        return False
    if len(typed) == len(wanted) > 1:
        return all(sounds_the_same(one, other, grammar) for one, other in zip(typed, wanted, strict=True))
    is_other_word = len(typed) == 1 and lemmas(typed[0], "en")
    return not is_other_word and sounds_the_same("".join(typed), "".join(wanted), grammar)
