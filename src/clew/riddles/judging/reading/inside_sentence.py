"""Finds the answer inside a longer guess: one that is a sentence, describes the thing or gives a reason.

The words before and after it must each be known to be harmless, or belong to a phrase about it.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import Literal, TypeAlias

from clew.riddles.judging.reading.question import Question
from clew.riddles.judging.reading.readings import is_compound, is_ordinary_word
from clew.riddles.judging.vocabulary.filler_words import ARTICLES
from clew.riddles.judging.vocabulary.grammar import BLOCKS, GLUE, ROMANCE, SMALL, Role, Token
from clew.riddles.judging.vocabulary.lexicon import is_adjective, is_verb_form, stems
from clew.riddles.judging.vocabulary.thesaurus import is_listed_name
from clew.riddles.judging.words import SEPARATOR, Words, has_digit, is_unspaced

#: What surrounds an answer: only small words and the question's own, a remark after it, or a describing word.
Extra: TypeAlias = Literal["nothing new", "remark", "description"]
_LONGEST_GUESS = 40  # Words, or Chinese characters.
_LONGEST_CORE = 10
_LONGEST_SPEAKER = 4
_MOST_STARTS = 6
_CONTRASTS = ("not", "pas", "nicht", "kein", "keine")
_BUTS = ("but", "mais", "sondern")
_VERDICTS = ("answer", "correct", "true", "right", "quite", "vraiment", "richtig")


def answers_inside(words: Words, question: Question) -> Iterator[tuple[Words, Extra]]:
    """Each part of a guess that may be the answer itself, and what the rest of the guess adds to it.

    >>> from clew.riddles.judging.reading.question import read_question
    >>> dict(answers_inside(("ice", "that", "melted"), read_question("", "", "en")))
    {('ice',): 'remark'}
    """
    if len(words) > _LONGEST_GUESS:
        return
    tokens = list(question.grammar.tokens(words))
    ends = {end: _added_after(tokens[end - 1], tokens[end:], question) for end in range(1, len(tokens) + 1)}
    for start, before in [*_starts(tokens, question), *_later_starts(tokens, question)][-_MOST_STARTS:]:
        for end in range(start + 1, min(start + _LONGEST_CORE, len(tokens)) + 1):
            if not (after := ends[end]) or end - start == len(tokens) or tokens[start].is_separator:
                continue
            core = words[tokens[start].start : tokens[end - 1].end]
            is_cut_off = end < len(tokens) and not _is_break(tokens[end])
            if is_cut_off and all(token.roles & GLUE for token in tokens[start:end]):
                continue  # The "a" of "a is for apple" may be a letter, but that of "a can" is none.
            if is_cut_off and is_listed_name(words[tokens[start].start :]):
                continue  # A "pomme de terre" is no "pomme".
            if before != "description":
                yield core, before if after == "nothing new" else after
            elif not is_compound(words[tokens[start - 1].start : tokens[end - 1].end]):
                yield core, before


def _is_break(token: Token) -> bool:
    return token.is_separator or "links" in token.roles


def _starts(tokens: Sequence[Token], question: Question) -> Iterator[tuple[int, Extra]]:
    """Where the answer may start, and what the words before that add."""
    extra: Extra = "nothing new"
    yield 0, extra
    for at, (token, following) in enumerate(pairwise(tokens)):
        if "therefore" in token.roles:
            yield at + 1, extra
        elif token.roles & BLOCKS or token.is_separator:
            break
        elif (
            token.roles & (GLUE | {"lead_ins"})
            or token.text == "="
            or (question.asks_for(token.text) and not is_unspaced(token.text))
        ):
            yield at + 1, extra
        elif _is_repeated(token, question) or token.text in ("x", "+"):
            if token.text.isalpha() and (not is_unspaced(token.text) or "adjectives" in token.roles):
                is_deed = question.asks_for_person and is_verb_form(token.text, question.language)
                yield at + 1, extra if is_deed else "description"
        elif _is_measure(token, following, question) or _describes(token, following, question):
            yield at + 1, (extra := "description")
        else:
            break


def _later_starts(tokens: Sequence[Token], question: Question) -> Iterator[tuple[int, Extra]]:
    """Where the answer may start after words of any kind."""
    for at, token in enumerate(tokens[:-1]):
        if extra := _added_before(tokens[:at], token, question):
            skipped = takewhile(
                lambda one: one.roles & (GLUE | {"links"}) or one.text in (SEPARATOR, *_BUTS),
                tokens[at + 1 : -1],
            )
            yield at + 1 + len(list(skipped)), extra


def _added_before(before: Sequence[Token], token: Token, question: Question) -> Extra | None:
    """What a word and all before it add, if they lead up to the answer."""
    roles = {role for one in before for role in one.roles}
    if (
        "corrections" in token.roles
        or (token.text == "=" and not roles & BLOCKS and all(not one.is_separator for one in before))
        or ("therefore" in token.roles and len(before) > 1 and "doubts" not in roles)
        or ("says" in token.roles and _is_speaker(before))
        or (token.text in (SEPARATOR, *_BUTS) and _is_contrast(before))
    ):
        return "nothing new"
    if not before or roles & BLOCKS or any(one.is_separator for one in before):
        return None
    if "people" in token.roles and question.asks_for_person:
        return "remark"  # "The Spanish painter Picasso".
    return None


def _is_speaker(tokens: Sequence[Token]) -> bool:
    """Whether words may say who thinks so. In "sponge I think towel" they hold another guess."""
    return (
        0 < len(tokens) <= _LONGEST_SPEAKER
        and not any(token.roles & {"negations", "doubts", "says"} or token.is_separator for token in tokens)
        and not any("pronouns" in token.roles for token in tokens[1:])
        and tokens[0].text not in ARTICLES
    )


def _is_measure(token: Token, following: Token, question: Question) -> bool:
    is_joined = "of" in following.roles or question.language == "de"
    return is_joined and _has_role(token, "measures", question)


def _has_role(token: Token, role: Role, question: Question) -> bool:
    """Whether a word has a role in any of its forms."""
    return any(role in question.grammar.roles_of(one) for one in stems(token.text, question.grammar))


def _describes(token: Token, following: Token, question: Question) -> bool:
    """Whether a word is an adjective, the number in "six sided", or the category in "imperio inca"."""
    if question.language in ROMANCE and "categories" in token.roles:
        return True
    if has_digit(token.text):
        return following.text.endswith("ed")
    is_word = is_ordinary_word(token.text.replace(" ", ""))
    return is_word and _is_adjective(token, question)


def _is_adjective(token: Token, question: Question) -> bool:
    return is_adjective(token.text, question.grammar, question.language)


def _is_repeated(token: Token, question: Question) -> bool:
    return all(map(question.has, token.text.split()))


def _added_after(last: Token, rest: Sequence[Token], question: Question) -> Extra | None:
    """What the words after an answer add to it, or None if they may change it."""
    if not rest:
        return "nothing new"
    if any(token.roles & {"doubts", "corrections"} for token in rest):
        return None
    if _is_contrast(rest[rest[0].is_separator :]):
        return "remark"
    if rest[0].is_separator:
        return "remark" if _is_comment(rest[1:], question) else None
    if rest[0].roles & {"links", "therefore"}:
        return "remark" if rest[1:] else None
    if "ands" in rest[0].roles and rest[2:] and "pronouns" in rest[1].roles:
        return "remark" if _is_comment(rest[1:], question) else None
    phrase = list(takewhile(lambda token: "links" not in token.roles, rest))
    if phrase[-1].is_separator:
        phrase.pop()
    if any(token.roles & BLOCKS or token.is_separator for token in phrase):
        return None
    new = [token for token in phrase if not token.roles & GLUE and not _is_repeated(token, question)]
    if has_digit(last.text) and any(has_digit(token.text) for token in (phrase[0], *new)):
        return None  # "1 in 6" is not 1.
    if not new and _echoes_question(phrase, question):
        return "nothing new"
    if _is_description(phrase[0], question):
        return "description" if _added_after(phrase[0], rest[1:], question) else None
    return "remark" if _is_phrase(phrase, question) else None


def _is_contrast(tokens: Sequence[Token]) -> bool:
    """Whether words rule out one other thing, as in "a bee, not a wasp"."""
    if len(tokens) not in (2, 3) or tokens[0].text not in _CONTRASTS:
        return False
    *articles, other = tokens[1:]
    is_thing = not other.roles and is_ordinary_word(other.text) and other.text not in _VERDICTS
    return is_thing and all("determiners" in token.roles for token in articles)


def _echoes_question(phrase: Sequence[Token], question: Question) -> bool:
    """Whether the question's words go on from an answer, and do not make a compound with it."""
    first = phrase[0]
    if question.asks_for(first.text):
        return True
    if first.roles & GLUE - {"determiners", "of"}:
        return len(phrase) > 1
    return len(phrase) > 1 and ("of" in first.roles or question.quotes((first.text, phrase[1].text)))


def _is_description(token: Token, question: Question) -> bool:
    """Whether a word describes the one before it."""
    is_adjective_after = question.language in ROMANCE and _is_adjective(token, question)
    return is_adjective_after or _has_role(token, "categories", question)


def _is_phrase(phrase: Sequence[Token], question: Question) -> bool:
    """Whether words say where a thing is or what it does, as "in the sky" and "building a dam" do."""
    first = phrase[0]
    if len(phrase) < 2:
        return False
    if is_unspaced(first.text):
        return question.asks_for_person and len(phrase) <= 3 and phrase[-1].text == "的"  # "...wrote it".
    if "determiners" in first.roles and "people" in phrase[-1].roles:
        return question.asks_for_person  # "Dickens the writer".
    if first.roles & {"of", "prepositions", "places", "be", "verbs", "pronouns"}:
        return True
    # A word in -s may as well be the plural of a second guess, unless a small word follows it.
    return is_verb_form(first.text, question.language) and (
        first.text[-1] != "s" or bool(phrase[1].roles & GLUE)
    )


def _is_comment(tokens: Sequence[Token], question: Question) -> bool:
    """Whether what follows a comma is about the answer, and not a second guess."""
    if not tokens or tokens[0].roles & BLOCKS:
        return False
    first = tokens[0]
    if first.roles & {"links", "prepositions"}:
        return len(tokens) > 1
    if all(token.text in question.names for token in tokens):
        return True  # "Paris, France".
    is_denied = any("negations" in token.roles for token in tokens[-2:])
    if is_denied or any(token.is_separator for token in tokens):
        return False
    named = [token for token in tokens if not token.roles & SMALL]
    if (
        len(named) == 1
        and any("be" in token.roles for token in tokens)
        and "determiners" in tokens[-2:][0].roles
    ):
        return False  # "Ice, it is a cloud."
    if question.language == "de" and first.text in ("der", "die", "das"):
        return is_verb_form(tokens[-1].text, "de")
    has_verb = any(
        token.roles & {"be", "verbs", "pronouns"} or is_verb_form(token.text, question.language)
        for token in tokens[: None if "pronouns" in first.roles else -1]
    )
    return has_verb and len(tokens) > 2 - ("pronouns" in first.roles)
