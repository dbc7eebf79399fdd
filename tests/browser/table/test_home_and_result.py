"""The home page, the end of a game, the TV, and how a browser likes Clew to look and sound."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.people import PHONE, SMALL_PHONE, TV

#: Notes in `sounds` whether each audio context was made in a tap, as Safari demands, and counts the notes.
SOUND_SPY = """
    window.sounds = {inTap: [], notes: 0};
    AudioContext = class extends AudioContext {
        constructor() {
            super();
            sounds.inTap.push(!!window.event?.isTrusted && window.event.type !== "message");
        }
    };
    OscillatorNode = class extends OscillatorNode { start(at) { sounds.notes++; super.start(at); } };
"""


def test_the_home_page_and_its_dialogs_are_accessible_and_a_wrong_code_is_explained(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.page.goto(jo.url)
    jo.type("Table code", "nope")
    jo.sees("No table has that code")
    assert_accessible(jo)
    jo.press("Look and sound")
    assert_accessible(jo)


@pytest.mark.parametrize("game", ["Enigma", "Minotaur"])
def test_one_tap_starts_a_short_game_against_a_bot_at_a_code_that_cannot_be_guessed(person, game):
    jo = person("Jo", device=PHONE)
    jo.page.goto(jo.url)
    jo.taps_twice(jo.button(f"{game}: Play a bot"), 30)
    expect(jo.page.locator(".stage")).to_be_visible()
    assert ([bool(seat["bot"]) for seat in jo.table["seats"]], len(jo.table["code"])) == ([False, True], 12)
    assert len(jo.client().http("GET", "api/tables").json()) == 1


def test_an_abandoned_lesson_is_not_among_your_games(person):
    jo = person("Jo")
    jo.page.goto(jo.url)
    jo.press("Enigma: Learn")
    expect(jo.page.locator(".guide")).to_be_visible()
    assert jo.client().http("GET", "api/tables").json() == []


def test_a_game_ends_on_a_podium_with_the_evenings_score_and_is_listed_at_home(person):
    jo, kit, tv = person("W" * 20, device=SMALL_PHONE), person("Kit"), person("TV", device=TV)
    code = jo.opens("enigma")
    kit.sits_at(code)
    tv.watches_on_tv(code)
    jo.ask({"type": "start"})
    kit.catch_up(jo.table["length"])
    kit.from_menu("Resign")
    jo.sees("You win!")
    for screen in jo, tv:
        screen.sees("Kit resigned.")
        expect(screen.page.locator(".evening b")).to_have_text(["2", "1"])
        assert_fits(screen)
    jo.until_answered(lambda: jo.press("Play Minotaur"))
    tv.sees("Draw a maze in secret")
    kit.page.goto(kit.url)
    expect(kit.page.locator(".game-row").last).to_contain_text(f"{jo.name} won")
    assert_accessible(kit)


def test_the_tv_offers_sound_once_and_starts_it_inside_the_tap_while_phones_stay_silent(person):
    jo, tv = person("Jo", device=PHONE), person("TV", device=TV)
    for each in jo, tv:
        each.context.add_init_script(SOUND_SPY)
    tv.page.goto(f"{tv.url}{jo.opens('enigma')}?tv")
    tv.button("Play sound and music").click()
    jo.adds_bot()
    tv.page.wait_for_function("() => sounds.notes > 0")
    assert (tv.page.evaluate("sounds.inTap"), jo.page.evaluate("sounds.inTap")) == ([True], [])
    tv.page.reload()
    tv.press("Menu")
    expect(tv.page.get_by_label("Music")).to_be_checked()
    expect(tv.button("Play sound and music")).to_have_count(0)
    assert_accessible(tv)


def test_the_plain_notebook_that_the_first_release_stored_still_disguises_minotaur(person):
    jo = person("Jo")
    jo.context.add_init_script(
        """localStorage["clew:preferences"] = '{"theme":"auto","sound":true,"plain":true}'"""
    )
    jo.opens("enigma")
    expect(jo.page.locator("html")).to_have_attribute("data-theme", "night")
    jo.ask({"type": "configure", "game": "minotaur"})
    expect(jo.page.locator("html")).to_have_attribute("data-theme", "notebook")
    expect(jo.page).to_have_title("Notes")


@pytest.mark.parametrize("secure", [True, False])
def test_the_screen_stays_awake_in_a_game_and_not_after_it(person, secure):
    jo = person("Jo")
    spy = """Object.defineProperty(navigator, "wakeLock", {value: {request: async () =>
        (window.awake = true, {release() { window.awake = false; }})}})"""
    jo.context.add_init_script(spy if secure else "delete Navigator.prototype.wakeLock")
    awake = "(window.awake ?? document.querySelector('video')?.paused === false)"
    jo.opens("enigma", {"type": "bot", "level": "easy"}, {"type": "start"})
    jo.page.wait_for_function(f"() => {awake}")
    jo.ask({"type": "stop"})
    jo.page.wait_for_function(f"() => !{awake}")
