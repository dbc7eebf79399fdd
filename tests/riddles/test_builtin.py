"""The built-in packs."""

import re
from collections import Counter

import pytest

from clew.errors import MalformedError
from clew.riddles import builtin_pack, judge
from clew.riddles.builtin import cards_in_all, pack_languages
from clew.riddles.card import CARD_LEVELS

ARTICLES = {
    "en": "a |an |the |your ",
    "es": "el |la |los |las |un |una |tu ",
    "fr": "le |la |les |l['’]|un |une |des |ton |ta ",
    "de": "der |die |das |ein |eine |dein |deine ",
    "pt": "o |a |os |as |um |uma ",
}
every_pack = pytest.mark.parametrize("lang", pack_languages())
every_other_pack = pytest.mark.parametrize("lang", sorted(set(pack_languages()) - {"en"}))


def core(answer, lang):
    return re.sub(f"^(?:{ARTICLES.get(lang, '')})", "", answer.lower())


def holds(text, answer, lang):
    if lang == "zh":  # It has no spaces between words.
        return answer in text
    return re.search(rf"\b{re.escape(answer)}s?\b", text.lower())


def test_english_has_five_hundred_different_answers_and_a_hundred_cards_of_each_level():
    pack = builtin_pack()
    assert len({core(card.answer, "en").removesuffix("s") for card in pack}) == len(pack) >= 500
    levels = Counter(card.level for card in pack)
    assert min(levels[level] for level in CARD_LEVELS) >= 100


def test_three_hundred_cards_of_all_levels_are_in_every_pack():
    levels = Counter(card.level for card in cards_in_all(pack_languages()))
    assert levels.total() >= 300
    assert min(levels[level] for level in CARD_LEVELS) >= 40


@every_other_pack
def test_a_card_has_its_english_level_or_is_one_of_about_thirty_of_its_languages_own(lang):
    english = {card.id: card.level for card in builtin_pack()}
    own = [card for card in builtin_pack(lang) if card.id not in english]
    assert [card.id for card in builtin_pack(lang) if english.get(card.id, card.level) != card.level] == []
    assert [card.id for card in own if not re.fullmatch(rf"{lang}\d\d", card.id)] == []
    assert len(own) >= 25
    assert {card.level for card in own} == set(CARD_LEVELS)


@every_pack
def test_no_id_question_or_answer_comes_twice(lang):
    for name in "id", "question", "answer":
        counts = Counter(getattr(card, name) for card in builtin_pack(lang))
        assert [text for text, count in counts.items() if count > 1 or not text] == []


@every_pack
def test_each_card_has_two_clues_that_hold_no_accepted_answer(lang):
    assert {len(card.clues) for card in builtin_pack(lang)} == {2}
    leaks = [
        (card.id, answer, clue)
        for card in builtin_pack(lang)
        for clue in card.clues
        for answer in (core(each, lang) for each in (card.answer, *card.also))
        if len(answer) > 1 and holds(clue, answer, lang)
    ]
    assert leaks == []


@every_pack
def test_cards_are_short_enough_for_a_phone(lang):
    assert max(len(card.question) for card in builtin_pack(lang)) <= 220
    assert max(len(card.answer) for card in builtin_pack(lang)) <= 40


@every_pack
def test_the_judge_takes_every_accepted_answer_with_or_without_its_article(lang):
    refused = [
        (card.id, answer)
        for card in builtin_pack(lang)
        for answer in (card.answer, core(card.answer, lang), *card.also)
        if not judge(answer, card.answer, card.also, question=card.question, lang=lang).right
    ]
    assert refused == []


def test_a_tag_with_a_region_names_its_languages_pack():
    assert builtin_pack("ES-mx") == builtin_pack("es") != builtin_pack()


@pytest.mark.parametrize("lang", ["tlh", "", "../locales/en"])
def test_a_language_without_a_pack_is_refused_with_those_that_have_one(lang):
    with pytest.raises(MalformedError, match=r"no riddles in the language .* It has them in .*en, es"):
        builtin_pack(lang)
