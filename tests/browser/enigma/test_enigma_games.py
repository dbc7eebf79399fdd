"""Whole games of Enigma, played on screen."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.enigma.steps import start
from tests.browser.moments import has_seen, turns_motion_on
from tests.browser.people import PHONE, SMALL_PHONE, TV
from tests.browser.playing import going_out, play_to_the_end, skip_ahead


def test_two_friends_play_to_the_door_and_see_the_way_taken_beside_the_shortest(person):
    jo, kit, tv = person("Jo"), person("Kit", device=SMALL_PHONE), person("TV", device=TV)
    code = start(jo, kit, rows=7)
    skip_ahead(jo, kit, until=going_out)
    tv.watches_on_tv(code)
    play_to_the_end(jo, kit)
    winner, loser = (jo, kit) if jo.play["outcome"]["winners"] == [0] else (kit, jo)
    winner.sees("You win!")
    loser.sees(f"{winner.name} got out first")
    for each in kit, tv:
        each.sees("The shortest")
        expect(each.page.locator(".way.taken").first).to_be_attached()
        expect(each.page.locator('.board-piece[data-square="out"]')).to_be_visible()
        assert_fits(each)
        assert_accessible(each)


def test_with_motion_on_light_floods_the_door_for_one_of_two_people_on_one_device(person):
    jo = person("Jo", device=PHONE)
    start(jo, here=["Gran"], rows=7)
    skip_ahead(jo, until=going_out)
    turns_motion_on(jo)
    play_to_the_end(jo)
    jo.sees(f"{('Jo', 'Gran')[jo.play['outcome']['winners'][0]]} wins!")
    has_seen(jo, "door")


def test_the_lesson_is_played_to_its_end(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.visits(jo.client().http("POST", "api/lessons/enigma", json={"name": "Jo"}).json()["code"])
    jo.sees("You want the door")
    assert_fits(jo)
    assert_accessible(jo)
    jo.press("Rules")
    jo.sees("a third board, the spare")
    jo.press("Close")
    play_to_the_end(jo)
    jo.sees("That is the whole game")
