"""The order of a card's choices, and which of them a clue strikes out."""

from collections import Counter
from random import Random

import pytest

from clew.riddles import Card
from clew.riddles.choices import shuffled
from clew.riddles.drawn_card import DrawnCard


def orders(*choices):
    return {shuffled(choices, Random(seed)) for seed in range(200)}


def test_choices_come_in_every_order():
    assert len(orders("All Saints", "None Shall Pass", "Nonesuch", "Alliance")) == 24


@pytest.mark.parametrize("pair", [("True", "False"), ("YES", "no."), ("Vrai", "Faux"), ("对", "错")])
def test_true_and_false_have_one_order_whichever_the_file_has_first(pair):
    assert orders(*pair) == orders(*reversed(pair)) == {pair}


@pytest.mark.parametrize(
    "last",
    [
        ("All of the above", "None of the above."),
        ("Both", "Neither of them"),
        ("Todas las anteriores", "Ninguna de las anteriores"),
        ("以上都是", "以上都不是"),
    ],
)
def test_choices_about_the_others_come_last(last):
    assert orders(*reversed(last), "Tea", "Milk") == {("Tea", "Milk", *last), ("Milk", "Tea", *last)}


@pytest.mark.parametrize("choice", ["Both A and C", "A & B only", "a), b) and c)"])
def test_choices_that_name_others_by_letter_keep_the_files_order(choice):
    assert orders("Tea", "Milk", "Oil", choice) == {("Tea", "Milk", "Oil", choice)}


def test_letters_that_are_choices_themselves_are_shuffled():
    assert len(orders("A and B", "A", "B")) == 6


@pytest.mark.parametrize(("count", "struck"), [(2, 0), (3, 1), (4, 2), (5, 2), (6, 3)])
def test_the_clue_strikes_out_half_the_wrong_choices_and_leaves_one(count, struck):
    card = Card("Which?", "0", choices=tuple(map(str, range(count))))
    for seed in range(20):
        drawn = DrawnCard.of(card, Random(seed))
        assert (len(drawn.struck), drawn.has_clue, len(drawn.clues)) == (struck, struck > 0, struck > 0)
        assert drawn.card.choices.index("0") not in drawn.struck


def test_no_right_choice_is_struck_out():
    card = Card("Which is even?", "2", ("4",), choices=("1", "2", "3", "4"))
    drawn = [DrawnCard.of(card, Random(seed)) for seed in range(30)]
    assert {each.card.choices[at] for each in drawn for at in each.struck} == {"1", "3"}


def test_what_is_struck_out_says_nothing_of_which_of_the_rest_is_right():
    card = Card("Which?", "0", choices=tuple("0123"))
    drawn = [DrawnCard.of(card, Random(seed)) for seed in range(1200)]
    cases = Counter((each.struck, each.card.choices.index("0")) for each in drawn)
    assert len(cases) == 12
    assert min(cases.values()) > 70


def test_a_card_with_clues_of_its_own_gives_those():
    drawn = DrawnCard.of(Card("Which?", "0", clues=("It is round.",), choices=tuple("0123")), Random(0))
    assert (drawn.clues, drawn.struck, drawn.automatic_clue) == (("It is round.",), (), None)
