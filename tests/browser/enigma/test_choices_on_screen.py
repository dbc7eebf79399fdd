"""Cards with choices on phones and the TV, in classic and in a party."""

import json
import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, heard
from tests.browser.enigma import steps as classic
from tests.browser.enigma_party import steps as party
from tests.browser.people import SMALL_PHONE, TV

QUESTION = "Which of these best explains why the seasons change in the course of a year?"
CHOICES = [
    "The Earth’s axis is tilted, so each half leans toward the Sun for a part of the year",
    "The Earth is much nearer to the Sun in the summer than it is in the winter",
    "The Sun burns more brightly in some months of the year than in the others",
    "The Moon’s shadow covers more of the Earth’s surface during the winter",
    "Ocean currents carry all the warm water from one pole to the other and back",
    "Clouds <b>gather</b> in the autumn and keep the sunlight out until the spring",
]


def riddles_of(host):
    data = json.dumps([{"question": QUESTION, "answer": CHOICES[0], "choices": CHOICES}])
    return {"pack": host.client().http("POST", "api/packs?name=quiz.json", content=data).json()}


def assert_all_in_sight(*people):
    for each in people:
        assert_fits(each)
        assert each.page.evaluate(
            """[...document.querySelectorAll(".riddle-text, .reveal-guesses")]
                .every((box) => box.scrollHeight <= box.clientHeight + 1)"""
        )


def picks(person, index):
    person.until_answered(lambda: person.press(re.compile(re.escape(CHOICES[index]))))


def test_six_long_choices_fit_and_the_reader_strikes_some_out(person):
    jo, kit, ada = (person(name, device=SMALL_PHONE) for name in ("Jo", "Kit", "Ada"))
    tv = person("TV", device=TV)
    tv.watches_on_tv(classic.start(jo, kit, ada, riddles=riddles_of(jo)))
    jo.press("Ask for a riddle")
    expect(ada.page.locator("button.card-choice")).to_have_count(6)
    kit.sees(f"Answer: {CHOICES[0]}")
    assert_all_in_sight(jo, kit, ada, tv)
    assert_accessible(kit, ada, tv)
    assert f"A. {jo.play['riddle']['choices'][0]}" in heard(jo)
    picks(ada, 1)
    jo.press("Clue")
    kit.press("Strike out some wrong choices")
    expect(jo.page.locator("button.card-choice:disabled")).to_have_count(3)
    assert_all_in_sight(jo, tv)
    assert_accessible(jo)
    picks(jo, 0)
    assert jo.play["stage"] == "swap"


def test_a_party_taps_its_choices_and_the_tv_counts_them(person):
    jo, kit, tv = person("Jo", device=SMALL_PHONE), person("Kit", device=SMALL_PHONE), person("TV", device=TV)
    tv.watches_on_tv(party.start(jo, kit, riddles=riddles_of(jo)))
    party.reach("riddle", jo, kit, tv)
    picks(jo, 1)
    expect(jo.page.locator(".card-choice.picked")).to_contain_text(CHOICES[1])
    expect(tv.page.locator(".card-choice.picked, button.card-choice")).to_have_count(0)
    assert_all_in_sight(jo, kit, tv)
    assert_accessible(jo, tv)
    party.holds_the_reveal(jo, lambda: picks(kit, 0))
    party.reach("reveal", jo, kit, tv)
    counts = [str(int(choice in CHOICES[:2])) for choice in jo.play["riddle"]["choices"]]
    expect(tv.page.locator(".tally-count")).to_have_text(counts)
    expect(tv.page.locator(".guess.right")).to_contain_text(CHOICES[0])
    assert_all_in_sight(jo, kit, tv)
    assert_accessible(jo, tv)
