import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest

from clew.club.daily import riddle
from clew.riddles.builtin import cards_in_all, pack_languages
from clew.store import Store
from tests.daily.days import card_of

DAY = "2030-06-10"


def test_each_miss_brings_a_clue_and_only_the_third_brings_the_answer(player):
    jo = player()
    shown = [jo.riddle(DAY), *(jo.guesses(DAY, guess) for guess in ("qqq", " QQQ ", "zzz", "xxx"))]
    card = card_of(shown[0])
    assert [(len(each["clues"]), each["guesses_left"]) for each in shown] == [
        (0, 3),
        (1, 2),
        (1, 2),
        (2, 1),
        (2, 0),
    ]
    assert [each["answer"] for each in shown] == [None] * 4 + [card.answer]
    assert jo.guesses(DAY, card.answer) == shown[-1]
    assert jo.scores(DAY)["riddle"] == {"solved": False, "guesses": 3}
    assert json.dumps(card.answer) not in json.dumps(jo.get()["days"])


def test_guesses_that_are_sent_at_once_are_still_only_three(player):
    jo = player()
    with ThreadPoolExecutor(6) as pool:
        shown = list(pool.map(lambda number: jo.guesses(DAY, f"qqq {number}"), range(6)))
    assert sorted(each["guesses_left"] for each in shown) == [0, 0, 0, 0, 1, 2]


def test_a_blank_guess_costs_nothing_and_giving_up_ends_the_riddle(player):
    jo = player()
    assert jo.post(f"{DAY}/riddle/guess", lang="en", guess=" ")["code"] == "enigma.guess-empty"
    assert jo.post(f"{DAY}/riddle/give-up", lang="en")["riddle"]["answer"]
    assert jo.solves_riddle(DAY)["solved"] is False
    assert jo.scores(DAY)["riddle"] == {"solved": False, "guesses": 0}


def test_it_is_one_card_in_every_language_and_one_without_a_pack_is_offered_the_others(player):
    solved = [player().solves_riddle(DAY, lang) for lang in pack_languages()]
    assert all(each["solved"] for each in solved)
    assert len({card_of(each).id for each in solved}) == 1
    assert player().post(f"{DAY}/riddle", lang="cy") == {"riddle": None, "languages": list(pack_languages())}
    assert player().post(f"{DAY}/riddle/guess", lang="cy", guess="cath")["code"] == "riddle.no-pack"


def test_no_card_comes_again_until_all_have_gone_round_nor_soon_after():
    cards, used, rng = cards_in_all(pack_languages())[:40], {}, Random(1)
    for day in (date(2030, 1, 1) + timedelta(days) for days in range(120)):
        used[day] = riddle.next_card(cards, used, day, rng).id
    ids = list(used.values())
    assert [len(set(ids[first : first + 40])) for first in (0, 40, 80)] == [40] * 3
    assert all(len(set(ids[first : first + 20])) == 20 for first in range(100))


def test_a_card_stays_as_it_was_shown_when_the_packs_change(database, monkeypatch):
    async def drawn(*days):
        with closing(Store(str(database))) as store:
            return [await riddle.riddle_of(store, date(2030, 6, day)) for day in days]

    cards = cards_in_all(pack_languages())
    monkeypatch.setattr(riddle, "cards_in_all", lambda _: cards[:3])
    before = asyncio.run(drawn(1, 2, 3))
    assert len({each.id for each in before}) == 3
    monkeypatch.setattr(riddle, "cards_in_all", lambda _: pytest.fail("It was drawn again."))
    assert asyncio.run(drawn(1, 2, 3)) == before
