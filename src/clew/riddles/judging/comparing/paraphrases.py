"""Matches a guess that has an answer's words in another sentence: "he had his eyes tested"."""

from clew.riddles.judging.comparing.word_for_word import compare
from clew.riddles.judging.reading.question import Question
from clew.riddles.judging.vocabulary.grammar import GLUE, Role, Token
from clew.riddles.judging.vocabulary.lexicon import Languages, forms, same_verb
from clew.riddles.judging.vocabulary.thesaurus import synonyms
from clew.riddles.judging.words import SEPARATOR, Words, has_digit, is_unspaced

_LONGEST = 24  # Words.
_LONG_ANSWER = 4  # Words that say something. One in four of them may be left out.
_SENTENCE_ROLES: frozenset[Role] = frozenset({"pronouns", "be", "verbs"})


def says_the_same(guess: Words, answer: Words, languages: Languages, question: Question) -> bool:
    """Whether the answer's words are in the guess, in their order, and neither has much besides."""
    if max(len(guess), len(answer)) > _LONGEST or any(map(is_unspaced, answer)) or question.quotes(guess):
        return False
    typed, meant = (list(question.grammar.tokens(words)) for words in (guess, answer))
    given, wanted = _content_words(typed), _content_words(meant)
    if not given or not wanted or guess.count(SEPARATOR) > answer.count(SEPARATOR):
        return False
    if len(wanted) == 1:
        verb, other = given[-1].text, wanted[0].text
        return _are_single_verbs(typed, meant, question) and same_verb(verb, other, languages)

    def same(one: Token, other: Token) -> bool:
        word, target = (one.text,), (other.text,)
        return bool(
            compare(word, target, languages)
            or same_verb(one.text, other.text, languages)
            or any((form,) in synonyms(target) for form in forms(one.text))
            or "negations" in one.roles & other.roles
        )

    if _is_turned_round(typed, given, meant, wanted) and same(given[0], wanted[1]):
        given = [*given[1:2], given[0], *given[2:]]
    matched: list[Token] = []
    missing: list[Token] = []
    for target in wanted:
        later = given[given.index(matched[-1]) + 1 :] if matched else given
        if found := next((one for one in later if same(one, target)), None):
            matched.append(found)
        else:
            missing.append(target)
    extra = [one for one in given if one not in matched]
    if not matched or any(map(_matters, (*extra, *missing))):
        return False
    if any(same(one, other) for one in extra for other in missing):
        return False  # "The sun goes round the earth."
    new = [one for one in extra if not question.has(one.text)]
    if not missing:
        is_about_it = "pronouns" in typed[0].roles or all(one.start > matched[0].start for one in new)
        is_phrase = any(token.roles & GLUE for token in typed[1:])
        return not extra or (is_phrase and is_about_it and len(new) <= len(wanted))
    if any("ands" in token.roles for token in meant):
        return False  # Each thing in a list is needed.
    lost = [one for one in missing if not question.has(one.text)]
    is_sentence = len(wanted) > 2 or any(token.roles & _SENTENCE_ROLES for token in meant)
    says_something = not all(question.has(one.text) for one in matched)
    return not new and is_sentence and says_something and len(lost) <= len(wanted) // _LONG_ANSWER


def _content_words(tokens: list[Token]) -> list[Token]:
    """The words that say something."""
    return [token for token in tokens if not token.roles & (GLUE | {"links"}) and not token.is_separator]


def _matters(token: Token) -> bool:
    """Whether a word cannot be added or left out."""
    return has_digit(token.text) or bool(token.roles & {"ands", "negations", "doubts", "places"})


def _are_single_verbs(typed: list[Token], meant: list[Token], question: Question) -> bool:
    """Whether each is one verb. After an article it is a thing, and a painting is not paint."""
    *subject, verb = _content_words(typed)
    is_thing = any(
        "determiners" in one.roles for one in (*meant, *(one for one in typed if one.end == verb.start))
    )
    is_verb = len(meant) == 1 or meant[0].roles & {"pronouns", "prepositions"}  # A "can opener" is none.
    return (
        bool(is_verb)
        and not is_thing
        and all(question.has(one.text) and not _matters(one) for one in subject)
    )


def _is_turned_round(typed: list[Token], given: list[Token], meant: list[Token], wanted: list[Token]) -> bool:
    """Whether one may be "tree rings" and the other "the rings of a tree"."""

    def is_joined(tokens: list[Token], pair: list[Token]) -> bool:
        return any(
            one.roles & {"of", "prepositions"} for one in tokens if pair[0].start < one.start < pair[1].start
        )

    return len(wanted) == 2 and len(given) > 1 and is_joined(typed, given) != is_joined(meant, wanted)
