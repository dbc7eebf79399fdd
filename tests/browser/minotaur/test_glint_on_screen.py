"""The glint on the map, in the compass and to a screen reader, and its switches."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, heard
from tests.browser.editor.drawing import pastes
from tests.browser.minotaur.exploring import begin, steps
from tests.browser.people import SMALL_PHONE
from tests.mazes import EASY
from tests.serving import eventually

SWITCH = "The glint: squares show how far the treasure is"


def test_walked_squares_bear_their_numbers_and_each_step_is_warmer_or_colder(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.context.add_init_script("""localStorage["clew:preferences"] = '{"autoWalk": false}'""")
    begin(jo, "Gran", mode="tally", house_rules={"glint": True})
    jo.sees("The number is how far the treasure is")
    assert_fits(jo)
    for side, shown, said in ("W", "4Warmer", "Warmer: 4 away."), ("W", "5Colder", "Colder: 5 away."):
        if jo.play["maps"][0]["stage"] == "roll":
            jo.until_answered(lambda: jo.press("Roll"))
        steps(jo, side)
        expect(jo.page.locator(".glint-gauge")).to_have_text(shown)
        eventually(lambda said=said: said in heard(jo))
    expect(jo.page.locator(".map-board .glint-bead")).to_have_text(["5", "4", "5"])
    assert_fits(jo)
    assert_accessible(jo)


def test_the_host_switches_it_on_in_the_lobby(person):
    jo = person("Jo")
    jo.opens("minotaur")
    jo.page.get_by_text("More options").press("Enter")
    expect(jo.page.get_by_label(SWITCH)).not_to_be_checked()
    jo.until_answered(jo.page.get_by_label(SWITCH).click)
    assert jo.table["lobby"]["options"]["house_rules"]["glint"]


def test_a_maze_file_switches_it_on_in_the_editor_and_its_challenge_has_it(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.page.goto(jo.url + "editor")
    pastes(jo, f"{EASY}\nHouse rule: glint")
    jo.press("Publish as a challenge")
    expect(jo.page.get_by_label(SWITCH)).to_be_checked()
    jo.type("Your name", "Jo")
    jo.sees("With the glint")
    jo.type("Your name", "Jo")
    expect(jo.page.locator(".glint-bead")).to_have_count(1)
