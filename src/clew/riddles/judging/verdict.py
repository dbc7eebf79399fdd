"""The judge: reads the guess and the answers every way, and keeps the closest match."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from clew.riddles.judging.comparing.closeness import is_close
from clew.riddles.judging.comparing.extra_words import holds_answer
from clew.riddles.judging.comparing.known_things import are_different_things
from clew.riddles.judging.comparing.paraphrases import says_the_same
from clew.riddles.judging.comparing.similar_words import resembles
from clew.riddles.judging.comparing.word_for_word import compare
from clew.riddles.judging.match import Match, closest, loosest
from clew.riddles.judging.numbers.figures import normalize_numbers
from clew.riddles.judging.reading.answers import Answer, read_answer
from clew.riddles.judging.reading.guesses import Guess, read_guess
from clew.riddles.judging.reading.question import Question, read_question
from clew.riddles.judging.reading.readings import Readings, of_guess
from clew.riddles.judging.words import SEPARATOR, Words, split
from clew.text import one_line

#: The most characters that are read. A longer guess must be the answer to the letter.
LONGEST_TEXT = 500
_LONGEST_TAG = 35
_MOST_NAMES = 3  # For one thing, in one guess.


class Verdict(Struct, frozen=True):
    """What the judge makes of a guess."""

    match: Match | None  #: How closely a right guess matched. A wrong one has None.
    close: bool = False  #: The guess is refused, but so like an answer that a person should look at it.

    @property
    def right(self) -> bool:
        """Whether the guess counts."""
        return self.match is not None


def judge(
    guess: str,
    answer: str,
    also: Iterable[str] = (),
    english: bool = False,
    *,
    question: str = "",
    lang: str | None = None,
) -> Verdict:
    """Whether a guess is the answer, or one of the others that count. Any strings are judged.

    `lang` is the card's language as a tag, such as "pt-BR", if it is known. `english` means `lang="en"`.

    The verdict's `match` names the loosest step that a right guess needed:

    - "exact" allows case, punctuation, accents, articles, lead-ins and an explanation. A question about a
      spelling, a plural or a tense takes nothing looser.
    - "form" allows plurals, diminutives, compounds, other spellings, and numbers, dates and units in any
      form.
    - "gist" allows one detail more or less, a sentence round the answer, a surname, or the question's own
      words.
    - "synonym" allows another everyday name, such as "lorry" for "truck".
    - "typo" allows a misspelling that is no real word, or words that sound like a long answer.

    Another real word, another number or unit, a list and a negation are wrong. A guess of more than 500
    characters or 24 words gets no allowance for forms or typos.

    >>> judge("is it a candel?", "A candle")
    Verdict(match='typo', close=False)
    >>> judge("the Atlantic", "Atlantic Ocean", question="Which ocean is west of Ireland?").right
    True
    >>> judge("Manet", "Monet")
    Verdict(match=None, close=True)
    """
    accepted = (answer, *also)
    if guess in accepted and one_line(guess[:LONGEST_TEXT]):
        return Verdict("exact")
    if len(guess) > LONGEST_TEXT or not (words := split(guess)):
        return Verdict(None)
    tag = "en" if english else (lang or "")[:_LONGEST_TAG]
    asked = read_question((question or "")[-LONGEST_TEXT:], answer[:LONGEST_TEXT], tag)
    answers = [read_answer(one[:LONGEST_TEXT], asked) for one in accepted]
    match = (
        _match_readings(words, answers, asked)
        or _match_each_name(words, answers, asked)
        or _match_broadly(words, answers, asked)
    )
    is_loose = match not in (None, "exact", "form")
    if is_loose and are_different_things(words, split(answer[:LONGEST_TEXT]), asked.language or "en"):
        match = None
    if match:
        return Verdict(match)
    return Verdict(None, any(is_close(words, meant, asked) for one in answers for meant in one.plain))


def _match_readings(words: Words, answers: Sequence[Answer], question: Question) -> Match | None:
    units = {unit for answer in answers for unit in answer.units} or {question.unit or ""} - {""}
    guess = read_guess(words, question, units)
    found = closest(
        loosest(guess_match, answer_match, match)
        for answer in answers
        for given, wanted in _readings_to_compare(guess, answer, answers, question)
        for typed, guess_match in given.items()
        for meant, answer_match in wanted.items()
        if (match := compare(typed, meant, answer.languages))
    )
    bare = of_guess(words, question.grammar)[0]
    if question.tests_spelling:
        return found if found == "exact" else None
    if found in ("synonym", "typo") and question.quotes(bare):
        return None  # "Water" is no answer to "What is the formula of water?"
    if not found and any(
        says_the_same(typed, meant, answer.languages, question)
        for answer in answers
        if not answer.is_name
        for meant in answer.plain
        for typed in [words] + [bare] * (len(bare) > 1)
    ):
        return "gist"
    return found


def _match_broadly(words: Words, answers: Sequence[Answer], question: Question) -> Match | None:
    """Matches by the rules that are right far more often than not, though they prove nothing."""
    bare = of_guess(words, question.grammar)[0]
    if question.tests_spelling or question.quotes(bare):
        return None
    texts = {bare, normalize_numbers(bare)}
    for answer in answers:
        if match := resembles(bare, answer, question):
            return match
        if not _is_short_for(answer, answers[:1]) and any(
            holds_answer(text, answer, question, not _is_short_for(answer, answers)) for text in texts
        ):
            return "gist"
    return None


def _readings_to_compare(
    guess: Guess, answer: Answer, answers: Sequence[Answer], question: Question
) -> Iterator[tuple[Readings, Readings]]:
    """Which readings to compare. Only one side may lose a detail, since "3 pears" is not "3 apples"."""
    yield guess.full, answer.with_synonyms
    yield guess.full, answer.short
    yield guess.short, answer.with_synonyms
    if answer.is_name:
        yield guess.without_remark, answer.short
        yield guess.without_kind, answer.full | (answer.short if question.asks_for_person else {})
    if _is_short_for(answer, answers[:1]):
        return  # "Rings" stands for "tree rings", so "a wedding ring" is not it.
    yield guess.without_remark, answer.with_synonyms
    if guess.surnames and answer.may_be_surname and not _is_short_for(answer, answers):
        yield guess.surnames, answer.full
    if answer.may_be_described:
        yield guess.without_adjective, answer.full
        if answer is answers[0]:
            yield guess.without_noun, answer.full


def _is_short_for(answer: Answer, others: Sequence[Answer]) -> bool:
    """Whether an answer is the end of a longer one."""
    return any(
        len(short) < len(long) and compare(short, long[-len(short) :], answer.languages)
        for short in answer.plain
        for other in others
        for long in other.plain
    )


def _match_each_name(words: Words, answers: Sequence[Answer], question: Question) -> Match | None:
    """Matches a guess that gives the answer by two or three names, if every one of them is right."""

    def divides(word: str) -> bool:
        return word == SEPARATOR or not question.grammar.roles_of(word).isdisjoint({"ands", "doubts"})

    parts = [tuple(part) for is_gap, part in groupby(words, divides) if not is_gap]
    if not 1 < len(parts) <= _MOST_NAMES:
        return None
    matches: list[Match | None] = ["gist"]
    for part in parts:
        matches.append(_match_readings(part, answers, question))
        if not matches[-1]:
            return None
    return loosest(*matches)
