"""Text messages on phones and the TV."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, heard
from tests.browser.people import SMALL_PHONE, TV

LONG = "<b>Is it a sponge?</b> " + "I have never seen such a hard riddle in all my life, " * 2


def test_a_message_shows_above_the_riddle_and_is_kept(person):
    jo, kit, tv = person("Jo", device=SMALL_PHONE), person("Kit"), person("TV", device=TV)
    for screen in jo, tv:
        screen.stops_long_timers()
    code = jo.opens("enigma")
    kit.sits_at(code)
    tv.watches_on_tv(code)
    jo.ask({"type": "configure", "first": jo.table["seats"][0]["id"]}, {"type": "start"})
    jo.ask({"type": "act", "prompt": jo.table["prompts"][0], "action": {"seat": 0, "verb": "ask"}})
    kit.press("Messages")
    kit.type("Your message", LONG[:120])
    for screen in jo, tv:
        line = screen.page.locator(".chat-fresh")
        expect(line).to_have_text(f"Kit {LONG[:120]}")
        box = line.bounding_box()
        assert box["y"] + box["height"] <= screen.page.locator("main").bounding_box()["y"]
        assert_fits(screen)
    assert heard(jo).count(f"Kit says: {LONG[:120].strip()}") == 1
    assert_accessible(jo)

    jo.page.reload()
    jo.press("Messages: 1 new")
    expect(jo.page.get_by_role("dialog")).to_contain_text("<b>Is it a sponge?</b>")
    assert not any("Kit says" in each for each in heard(jo))
    assert_accessible(jo)
    jo.press("Close")
    jo.page.locator("nav .code").press("Enter")
    jo.page.get_by_text("Who gets in").first.press("Enter")
    jo.page.get_by_label("Players can send messages").press("Space")
    kit.sees("Messages are off")


def test_a_clock_of_days_counts_down_in_days_and_hours(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.opens("enigma", {"type": "bot", "level": "easy"})
    jo.choose("Turn clock", "3 days")
    jo.starts()
    expect(jo.page.get_by_role("timer")).to_have_text("You have 2 days 23 hours")
    assert_fits(jo)
