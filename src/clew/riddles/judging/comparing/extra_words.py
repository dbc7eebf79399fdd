"""Takes a guess that holds a whole answer, unless the words round it show that it means something else.

`inside_sentence` needs each other word to be known and harmless. Here an unknown word is harmless too. What
counts against a guess is a list, a hedge, a negation, another number, a rival answer, or a thing that the
answer only describes.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from clew.riddles.judging.comparing.known_things import is_known_thing
from clew.riddles.judging.comparing.word_for_word import compare
from clew.riddles.judging.numbers.units import is_unit
from clew.riddles.judging.reading.answers import Answer
from clew.riddles.judging.reading.question import Question
from clew.riddles.judging.reading.readings import is_compound, is_ordinary_word
from clew.riddles.judging.vocabulary.grammar import BLOCKS, GLUE, GRAMMARS, ROMANCE, Role, Token
from clew.riddles.judging.vocabulary.lexicon import (
    ENGLISH,
    is_adjective,
    is_proper_name,
    is_verb_form,
    lemmas,
)
from clew.riddles.judging.words import SEPARATOR, Words, has_digit, is_unspaced

_LONGEST_GUESS, _LONGEST_ANSWER = 20, 6  # Words, or Chinese characters.
_SHORTEST_REMARK = 5  # Chinese characters. Fewer may be the name of a thing.
_SLAVIC_ADJECTIVE = r"...(?:[ыио]й|[ая]я|[ое]е)$"
_ASIDES: frozenset[Role] = frozenset({"lead_ins", "endings", "links", "therefore"})
_JOINS = GLUE | _ASIDES | {"places"}
_LEADS_UP: frozenset[Role] = _ASIDES | {"be", "verbs", "pronouns"}


def holds_answer(words: Words, answer: Answer, question: Question, may_describe: bool) -> bool:
    """Whether a guess gives an answer among other words, which describe it only if `may_describe`."""
    language = question.language or ("en" if answer.languages == ENGLISH else "")
    if language not in GRAMMARS or len(words) > _LONGEST_GUESS:
        return False
    question = question._replace(language=language)
    return any(
        not any(_changes_meaning(one, question) for one in (*before, *after))
        and not _is_other_thing(words, before, after, language)
        and _fits_before(before, answer, question, may_describe)
        and _fits_after(core, after, answer, question)
        for before, core, after in _occurrences(words, answer, question)
    )


def _occurrences(
    words: Words, answer: Answer, question: Question
) -> Iterator[tuple[list[Token], Words, list[Token]]]:
    """Each part of a guess that is the answer, with what stands before and after it."""
    tokens = list(question.grammar.tokens(words))
    # "Bulb" is short for "light bulb" only when it stands alone.
    ends = {one[at:] for one in answer.plain for at in range(1, len(one))}
    wanted = [*(answer.with_synonyms.keys() - ends), *(answer.short if answer.is_name else ())]
    for start in range(len(tokens)):
        for end in range(start + 1, min(start + _LONGEST_ANSWER, len(tokens)) + 1):
            core = words[tokens[start].start : tokens[end - 1].end]
            is_telling = has_digit(core[0]) or len("".join(core)) > (1 if is_unspaced(core[0]) else 2)
            if not is_telling or SEPARATOR in core or (tokens[start].roles | tokens[end - 1].roles) & GLUE:
                continue
            if any(compare(core, one, answer.languages) for one in wanted):
                yield tokens[:start], core, tokens[end:]


def _changes_meaning(token: Token, question: Question) -> bool:
    """Whether a word makes a list, hedges, denies or is another number."""
    is_blocking = any(question.grammar.roles_of(word) & BLOCKS for word in token.text.split())
    if is_blocking or token.roles & (BLOCKS | {"corrections", "says"}):
        return True
    return (
        not token.is_separator
        and not token.roles & _JOINS
        and not all(map(is_ordinary_word, token.text.split()))
    )


def _is_other_thing(words: Words, before: Sequence[Token], after: Sequence[Token], language: str) -> bool:
    """Whether the answer and its neighbours are a name in their own right, as "sea horse" is."""
    start, end = before[-1].end if before else 0, after[0].start if after else len(words)
    longer = [words[one.start : end] for one in before[-2:] if not one.roles & _JOINS]
    longer += [words[start : one.end] for one in after[:2] if not one.roles & _JOINS]
    return any(is_compound(name) or is_known_thing(name, language) for name in longer)


def _fits_before(before: Sequence[Token], answer: Answer, question: Question, may_describe: bool) -> bool:
    """Whether the words before an answer leave it the thing that is meant."""
    clause = list(takewhile(lambda one: not one.is_separator, reversed(before)))  # Backwards.
    if not _are_remarks(before[: len(before) - len(clause)], question):
        return False
    describing = list(takewhile(lambda one: not one.roles & (_JOINS - {"endings"}), clause))
    rest = [one for one in clause[len(describing) :] if "determiners" not in one.roles]
    is_plain = all(one.roles & (GLUE | _ASIDES) or question.has(one.text) for one in rest)
    if not is_plain and (not rest[0].roles & _LEADS_UP or any(_is_rival(one, question) for one in rest)):
        return False
    if rest and "places" in rest[0].roles:
        return False  # "Under the bed" is not the bed.
    if not describing:
        return True
    if not may_describe or any(has_digit(word) for one in answer.plain for word in one):
        return False
    if is_unspaced(describing[0].text):
        return not is_known_thing(tuple(one.text for one in reversed(describing)), question.language or "")
    if not answer.may_be_described:
        return bool(describing[0].roles & {"people", "titles"})
    if question.language in ROMANCE or any(_is_rival(one, question) for one in describing):
        return False
    return all(_describes(one, question) for one in describing)


def _describes(token: Token, question: Question) -> bool:
    """Whether a word shows that it describes the next. A bare noun may be the first of a list."""
    word, language = token.text, question.language or ""
    if question.has(word) or is_adjective(word, question.grammar, language):
        return True
    if language != "en":
        return bool(re.search(_SLAVIC_ADJECTIVE, word)) or "kinds" in token.roles
    is_owner = word.endswith("s") and is_proper_name(word[:-1])
    return is_owner or bool(re.search("...(?:ing|ous|al|ic|ian|ese)$", word))


def _fits_after(core: Words, after: Sequence[Token], answer: Answer, question: Question) -> bool:
    """Whether the words after an answer are about it, and name no thing that it only describes."""
    clause = list(takewhile(lambda one: not one.is_separator, after))
    if not _are_remarks(after[len(clause) :], question):
        return False
    if not clause:
        return True
    first, language = clause[0], question.language or ""
    if has_digit(core[-1]):
        return (question.has(first.text) and not is_unit(first.text)) or "links" in first.roles
    if is_unspaced(first.text):
        return all(one.roles & (_JOINS | {"titles", "kinds"}) for one in clause)
    main = takewhile(lambda one: not one.roles & {"links", "prepositions"}, clause)
    if any(_is_rival(one, question) for one in main):
        return False
    if first.roles & _JOINS:
        return (
            len(clause) > 1
            and not first.roles & {"of"}
            and ("determiners" not in first.roles or len(clause) > 2)
        )
    if answer.is_name:
        return bool(first.roles & {"kinds"}) or (is_verb_form(first.text, language) and first.text[-1] != "s")
    if language in ROMANCE:
        return is_verb_form(clause[-1].text, language)  # A noun may be the second of a list.
    is_listed = any(lemmas(first.text, one) for one in question.word_lists or ENGLISH)
    if not is_listed or re.search("...(?:ing|ed|.ly)$", first.text):
        return True
    # After a plural, a plain word may be its verb: "owls hoot at night".
    return core[-1].endswith("s") and len(clause) > 2 and bool(clause[1].roles & _JOINS)


def _are_remarks(tokens: Sequence[Token], question: Question) -> bool:
    """Whether each part between commas is an aside or a sentence, and so no second guess."""
    for is_gap, part in groupby(tokens, lambda one: one.is_separator):
        clause = list(part)
        if is_gap or all(one.roles & _ASIDES for one in clause):
            continue
        if is_unspaced(clause[0].text):
            is_sentence = clause[-1].end - clause[0].start >= _SHORTEST_REMARK
        else:
            is_sentence = len(clause) > 2 and any(
                one.roles & (_JOINS - {"determiners", "of"}) for one in clause
            )
        if not is_sentence or any(_is_rival(one, question) for one in clause):
            return False
    return True


def _is_rival(token: Token, question: Question) -> bool:
    """Whether a word could be a guess of its own."""
    if token.roles or question.has(token.text) or is_unspaced(token.text):
        return False
    return is_known_thing((token.text,), question.language or "")
