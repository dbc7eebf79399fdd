"""The built-in pack."""

import re
from collections import Counter

from clew.riddles import builtin_pack, judge

PACK = builtin_pack()


def core(answer):
    return re.sub(r"^(a|an|the|your) ", "", answer.lower())


def test_there_are_five_hundred_different_answers_and_a_hundred_cards_of_each_level():
    assert len({core(card.answer).removesuffix("s") for card in PACK}) == len(PACK) >= 500
    assert len({card.key for card in PACK}) == len(PACK)
    levels = Counter(card.level for card in PACK)
    assert min(levels[level] for level in ("children", "family", "tough")) >= 100


def test_each_card_has_two_clues_that_hold_no_accepted_answer():
    assert {len(card.clues) for card in PACK} == {2}
    leaks = [
        (answer, clue)
        for card in PACK
        for clue in card.clues
        for answer in map(core, (card.answer, *card.also))
        if len(answer) > 1 and re.search(rf"\b{re.escape(answer)}s?\b", clue.lower())
    ]
    assert leaks == []


def test_cards_are_short_enough_for_a_phone():
    assert max(len(card.question) for card in PACK) <= 220
    assert max(len(card.answer) for card in PACK) <= 40


def test_the_judge_takes_every_accepted_answer_with_or_without_its_article():
    refused = [
        answer
        for card in PACK
        for answer in (card.answer, core(card.answer), *card.also)
        if not judge(answer, card.answer, card.also).right
    ]
    assert refused == []
