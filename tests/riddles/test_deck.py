"""The pack goes round: a card that was read goes to the back (E12)."""

from random import Random

from clew.riddles import Card
from clew.riddles.deck import MEMORY, draw

CARDS = [Card(f"What comes after {number}?", str(number + 1)) for number in range(8)]


def deal(cards, count, seen=(), seed=0):
    rng, drawn = Random(seed), []
    for _ in range(count):
        card, seen = draw([cards], seen, rng)
        drawn.append(card)
    return drawn, seen


def test_every_card_is_read_before_any_comes_again_and_then_in_the_same_order():
    drawn, seen = deal(CARDS, 24)
    assert set(drawn[:8]) == set(CARDS)
    assert drawn == drawn[:8] * 3
    assert seen == [card.key for card in drawn[:8]]


def test_the_seed_shuffles_the_pack():
    assert deal(CARDS, 8, seed=1) == deal(CARDS, 8, seed=1) != deal(CARDS, 8, seed=2)


def test_a_card_that_joins_the_pack_comes_before_those_already_heard():
    _, seen = deal(CARDS[1:], 7)
    assert deal(CARDS, 1, seen)[0] == CARDS[:1]


def test_cards_of_another_pack_are_passed_over_and_not_forgotten():
    _, seen = deal(CARDS, 8)
    drawn, later = deal(CARDS[:1], 2, seen)
    assert (drawn, set(later)) == (CARDS[:1] * 2, set(seen))


def test_a_card_is_known_by_its_question_in_any_pack():
    reworded = Card(CARDS[0].question, "one", level="tough")
    assert deal([reworded, CARDS[1]], 1, [CARDS[0].key])[0] == [CARDS[1]]


def test_a_full_memory_forgets_the_oldest_card():
    full = [str(number) for number in range(MEMORY)]
    (card,), seen = deal(CARDS, 1, full)
    assert seen == [*full[1:], card.key]


def test_a_small_pack_is_not_lost_in_a_large_one():
    large = [Card(f"What is twice {number}?", str(2 * number)) for number in range(500)]
    rng = Random(0)
    assert 30 < sum(draw([CARDS, large], (), rng)[0] in CARDS for _ in range(100)) < 70
