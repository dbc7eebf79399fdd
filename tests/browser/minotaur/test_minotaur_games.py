"""Whole games of Minotaur."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, heard
from tests.browser.minotaur.exploring import ARROWS, at_rest, begin, configure, does
from tests.browser.moments import has_seen, turns_motion_on
from tests.browser.people import PHONE, SMALL_PHONE, TV
from tests.browser.playing import play_to_the_end
from tests.serving import eventually

SMALL = {"width": 5, "height": 6, "dealt": True}


def test_two_friends_race_to_the_end_and_the_tv_shows_both_mazes(person):
    jo, kit, tv = person("Jo"), person("Kit", device=SMALL_PHONE), person("TV", device=TV)
    code = begin(jo, kit)
    play_to_the_end(jo, kit)
    tv.watches_on_tv(code)
    (jo, kit)[jo.play["outcome"]["winners"][0]].sees("You win!")
    for each in kit, tv:
        expect(each.page.locator(".mazes-revealed .shortest")).to_have_count(2)
        expect(each.page.locator(".key-taken").first).to_contain_text("steps")
        assert_fits(each)
    assert_accessible(kit)


def test_a_newcomer_plays_a_tally_against_a_bot(person):
    jo = person("Jo", device=PHONE)
    jo.opens(
        "minotaur", {"type": "bot", "level": "easy"}, configure(mode="tally", **SMALL), {"type": "start"}
    )
    play_to_the_end(jo)
    assert not {known["stage"] for known in jo.play["maps"]} & {"roll", "step", "fight"}


def answer_to(person, question):
    person.page.evaluate("document.getElementById('announcements').replaceChildren()")
    person.press(question)
    return eventually(lambda: heard(person))[-1]


def test_a_game_is_won_from_the_announcements_alone(person):
    """This player knows the keys and what the screen reader says, and nothing else."""
    jo = person("Jo")
    rules = {"knockback_limit": 1000}
    jo.opens("minotaur", configure(mode="tally", house_rules=rules, **SMALL), {"type": "start"})
    while "You found the treasure!" not in (said := heard(jo)):
        if said and said[-1].startswith("Fight:"):
            assert "on this square" in answer_to(jo, "Read the minotaurs met")
            does(jo, lambda: jo.press("Fight"))
        else:
            side = re.search(r"go \d+ (\w)", answer_to(jo, "Read the openings not yet tried"))[1]
            does(jo, lambda side=side: jo.page.keyboard.press(ARROWS[side.upper()]))


def test_the_lesson_shows_a_fight_and_its_way_round_is_there(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.page.goto(jo.url)
    jo.press("Minotaur: Learn")
    jo.sees("Treasure is hidden")
    turns_motion_on(jo)
    while jo.play["maps"][0]["thread"][-1] != "B3":
        does(jo, lambda: jo.press("Roll"))
    does(jo, lambda: jo.press("Step north"))
    jo.sees("1 chance in 4")
    expect(jo.button("Fight")).to_be_focused()
    jo.press("Fight")
    has_seen(jo, "fight")
    jo.page.emulate_media(reduced_motion="reduce")
    jo.sees(re.compile("go round him: take the way west|never stop you again"))
    assert "W" in jo.play["maps"][0]["seen"]["B3"]
    at_rest(jo)
    assert re.search(
        r"C3, (still on guard: go .*north|who has|on this)", answer_to(jo, "Read the minotaurs met")
    )
    play_to_the_end(jo)
    jo.sees("That is exploring")


def test_a_lone_run_that_fails_says_how_and_not_that_nobody_won(person):
    jo = person("Jo")
    jo.opens("minotaur", configure(mode="tally", house_rules={"turn_limit": 1}), {"type": "start"})
    play_to_the_end(jo)
    expect(jo.page.locator(".result-head h2")).to_have_text("Out of turns")
    assert not re.search("draw|Nobody|wins", jo.page.locator("main").text_content())
