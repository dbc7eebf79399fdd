"""The judge with a card's question and language, and its mark for close guesses."""

import random
from pathlib import Path

import pytest

from clew.riddles import builtin_pack, judge

CARDS = Path(__file__).with_name("cards.txt").read_text(encoding="utf-8").strip().split("\n\n")[1:]


@pytest.mark.parametrize("card", CARDS, ids=range(len(CARDS)))
def test_guesses_in_peoples_own_words_get_their_verdicts_with_the_language_given_or_not(card):
    heading, *lines = card.splitlines()
    tag, _, question = heading.partition(" ")
    (answer, *also), right, wrong = (line[2:].split(" | ") for line in lines)
    for lang in tag, None:
        accepted = [
            one for one in right + wrong if judge(one, answer, also, question=question, lang=lang).right
        ]
        assert accepted == right


@pytest.mark.parametrize(
    "lang", [None, "", "en", "fr", "de", "pt-BR", "PT_br", "zh-Hant", "tlh", "../x", "?" * 999]
)
def test_any_language_tag_is_taken_and_a_near_name_is_close_but_wrong(lang):
    assert judge("a candle", "Candle", lang=lang).right
    verdict = judge("Manet", "Monet", question="Who painted water lilies?", lang=lang)
    assert (verdict.right, verdict.close) == (False, True)


def test_a_small_word_of_one_language_is_not_skipped_in_another():
    assert judge("no mar", "O mar", lang="pt").right
    assert not judge("no mar", "El mar", lang="es").right


@pytest.mark.parametrize(
    ("guess", "answer", "close"),
    [
        ("a wedding ring", "tree rings", True),
        ("appel", "An apple", True),
        ("Handschuh", "Der Schuh", True),
        ("南瓜", "西瓜", True),
        ("a candle", "A candle", False),
        ("it is in the fog", "It is in the post", False),
        ("the letter B", "A letterbox", True),
        ("", "A candle", False),
    ],
)
def test_a_refused_guess_is_close_if_it_shares_a_real_word_or_most_of_its_spelling(guess, answer, close):
    assert judge(guess, answer).close is close


def test_other_cards_answers_are_seldom_close():
    cards = list(builtin_pack())
    others = random.Random(1).sample(cards, len(cards))
    verdicts = [
        judge(other.answer, card.answer, card.also, question=card.question, lang="en")
        for card, other in zip(cards, others, strict=True)
    ]
    assert sum(verdict.close for verdict in verdicts) < 0.03 * len(cards)


@pytest.mark.parametrize(
    ("lang", "guess", "answer"),
    [
        ("en", "a compass needle", "a needle"),
        ("en", "a light bulb", "a seed"),
        ("en", "the letter S", "the alphabet"),
        ("de", "ein Regenschirm", "ein Fallschirm"),
        ("es", "los anillos del árbol", "el árbol"),
        ("fr", "un dé à coudre", "un dé"),
        ("pt", "a tesoura", "pedra, papel e tesoura"),
        ("zh", "雨伞", "降落伞"),
    ],
)
def test_one_built_in_cards_answer_does_not_pass_for_a_like_one(lang, guess, answer):
    cards = {card.answer: card for card in builtin_pack(lang)}
    card = cards[answer]
    assert not judge(cards[guess].answer, answer, card.also, question=card.question, lang=lang).right
