"""The pack goes round: a card that was read goes to the back (E12)."""

from random import Random

import pytest

from clew.riddles import Card, builtin_pack
from clew.riddles.card import write_cards
from clew.riddles.deck import SmallDeck, draw
from clew.riddles.paged_pack import PagedDeck
from clew.riddles.seen import SEEN_CARDS_KEY, SeenCards

CARDS = [Card(f"What comes after {number}?", str(number + 1)) for number in range(8)]
LARGE = [Card(f"What is twice {number}?", str(2 * number)) for number in range(500)]


def small(cards, documents):
    return SmallDeck(cards)


def paged(cards, documents, level=None):
    key = f"pack/{hash(tuple(cards))}"
    if key not in documents:
        documents[key] = write_cards(cards)
    return PagedDeck.open(documents, key, level)


@pytest.fixture(params=[small, paged])
def deal(request):
    def deal(cards, count, documents=None, seed=0):
        rng, documents = Random(seed), {} if documents is None else documents
        return [draw([request.param(cards, documents)], SeenCards(documents), rng) for _ in range(count)]

    return deal


@pytest.mark.parametrize("cards", [CARDS, LARGE])
def test_every_card_is_read_before_any_comes_again_and_then_in_the_same_order(deal, cards):
    drawn = deal(cards, 3 * len(cards))
    assert set(drawn[: len(cards)]) == set(cards)
    assert drawn == drawn[: len(cards)] * 3


def test_the_seed_shuffles_the_pack(deal):
    assert deal(CARDS, 8, seed=1) == deal(CARDS, 8, seed=1) != deal(CARDS, 8, seed=2)


def test_a_card_that_joins_the_pack_comes_before_those_already_heard(deal):
    deal(CARDS[1:], 7, documents := {})
    assert deal(CARDS, 1, documents) == CARDS[:1]


def test_cards_of_another_pack_are_passed_over_and_not_forgotten(deal):
    first, *rest = deal(CARDS, 8, documents := {})
    assert deal([first], 2, documents) == [first] * 2
    assert deal(CARDS, 8, documents) == [*rest, first]


def test_a_card_is_known_by_its_question_in_any_pack(deal):
    deal(CARDS[:1], 1, documents := {})
    assert deal([Card(CARDS[0].question, "one", level="tough"), CARDS[1]], 1, documents) == [CARDS[1]]


def test_the_seen_cards_of_release_1_0_keep_their_order(deal):
    cards = [*LARGE[:50], *builtin_pack()[:50], *LARGE[50:100]]
    documents = {SEEN_CARDS_KEY: " ".join(card.key for card in cards[1:]).encode()}
    assert deal(cards, len(cards), documents) == cards


def test_a_full_page_forgets_its_oldest_card(monkeypatch):
    monkeypatch.setattr("clew.riddles.seen.MOST_ON_A_PAGE", 2)
    documents, keys = {}, [b"a1", b"a2", b"a1", b"a3"]
    for key in keys:
        SeenCards(documents).add(key)
    assert SeenCards(documents).last_draws(keys) == [3, 0, 3, 4]


def test_a_small_pack_is_not_lost_in_a_large_one():
    rng, decks = Random(0), [SmallDeck(CARDS), SmallDeck(LARGE)]
    assert 30 < sum(draw(decks, SeenCards({}), rng) in CARDS for _ in range(100)) < 70


@pytest.mark.parametrize("seed", range(3))
def test_decks_that_overlap_always_give_an_unseen_card_or_else_the_oldest(seed):
    rng, documents, last = Random(seed), {}, {}
    builtin = builtin_pack()[::20]
    packs = [[*LARGE[:200], *builtin[:20]], [*LARGE[100:300], *builtin[10:]]]
    for number in range(1, 1200):
        pack, level = rng.choice(packs), rng.choice([None, None, "tough"])
        decks = [paged(pack, documents, level)]
        cards = [card for card in pack if card.level == level] if level else []
        cards = cards or pack
        if rng.random() < 0.3:
            decks, cards = [*decks, SmallDeck(builtin)], [*cards, *builtin]
        card = draw(decks, SeenCards(documents), rng)
        assert card in cards
        assert last.get(card, 0) == min(last.get(other, 0) for other in cards)
        last[card] = number
