"""Which cards a table draws."""

from collections import UserDict
from random import Random

import pytest

from clew.enigma.cards import OwnPack, RiddleOptions
from clew.enigma.game import Enigma
from clew.game import Action, RefereeContext
from clew.riddles import Card, builtin_pack
from clew.riddles.card import write_cards
from clew.riddles.judging import judge

OWN = OwnPack("ab", "Party", 3)
CARDS = [Card(f"What comes after {number}?", str(number + 1)) for number in range(3)]


def drawn(riddles, count, level=None):
    context = RefereeContext(Random(0), documents={OWN.document_key: write_cards(CARDS)})
    return [riddles.draw(level, context) for _ in range(count)]


def test_a_table_draws_only_its_levels_and_all_of_them_before_any_comes_back():
    tough = [card for card in builtin_pack() if card.level == "tough"]
    assert set(drawn(RiddleOptions(("tough",)), len(tough))) == set(tough)


def test_a_childs_seat_has_its_own_level():
    assert {card.level for card in drawn(RiddleOptions(("tough",)), 20, "children")} == {"children"}


def test_a_hosts_pack_is_played_alone_or_mixed():
    assert set(drawn(RiddleOptions(pack=OWN), 9, "children")) == set(CARDS)
    mixed = drawn(RiddleOptions(pack=OWN, mixed=True), 30)
    assert [mixed.count(card) for card in CARDS] == [1, 1, 1]


def test_a_pack_that_is_not_on_the_shelf_leaves_the_built_in_one():
    assert drawn(RiddleOptions(pack=OwnPack("cd", "Lost", 3)), 1)[0] in builtin_pack()


class Counted(UserDict):
    """Documents that count the bytes read and written."""

    traffic = 0

    def __getitem__(self, key):
        self.traffic += len(self.data[key])
        return self.data[key]

    def __setitem__(self, key, body):
        self.traffic += len(body)
        self.data[key] = body


@pytest.fixture(scope="module")
def large():
    cards = [Card(f"What is twice {n}?", str(2 * n), level=None if n % 9 else "tough") for n in range(20_000)]
    return cards, OWN.documents(write_cards(cards))


@pytest.mark.parametrize("level", [None, "tough"])
@pytest.mark.parametrize("seen", [0, 19_950, 20_000])
def test_a_riddle_touches_a_sliver_of_a_large_pack_and_of_the_seen_cards(large, level, seen):
    cards, stored = large
    documents = Counted({**stored, "seen-cards": " ".join(card.key for card in cards[:seen]).encode()})
    riddles, context = RiddleOptions(pack=OWN), RefereeContext(Random(0), documents=documents)
    traffic = []
    for _ in range(200):
        documents.traffic = 0
        assert level in (None, riddles.draw(level, context).level)
        traffic.append(documents.traffic)
    assert max(traffic[60:]) < len(stored[OWN.document_key]) / 30


def test_built_in_cards_need_only_the_documents_that_are_loaded_ahead(large):
    class Loaded(dict):
        def get(self, key, default=None):
            assert key in RiddleOptions().document_keys()
            return super().get(key, default)

    documents = Loaded({"seen-cards": " ".join(card.key for card in large[0]).encode()})
    for _ in range(500):
        RiddleOptions().draw(None, RefereeContext(documents=documents))


def test_a_hosts_own_pack_and_a_long_guess_are_kept_off_the_event_loop():
    game = Enigma()
    usual = game.options({})
    own = game.options({"riddles": {"pack": {"key": "ab", "name": "Mine", "cards": 1}}})
    judge("a candel", "A candle")  # Loads the word list.
    for action in Action(0, "ask"), Action(0, "guess", "a candle"):
        assert game.is_slow(own, action)
        assert not game.is_slow(usual, action)
    assert game.is_slow(usual, Action(0, "guess", "a candle " * 20))
