"""A table while its mazes are being drawn."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.editor.drawing import drag, from_more, has_walls, keeps, place
from tests.browser.people import SMALL_PHONE, guest
from tests.serving import eventually

LONG = "W" * 20
PUT_AWAY = "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"


def drafts_in(person):
    return person.page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('clew:draft:'))")


def against_a_program(jo, *requests):
    """A table whose other player never hands in a maze."""
    other = guest(jo.url, jo.opens("minotaur", *requests), LONG)
    jo.ask({"type": "start"})
    return other


def test_a_maze_is_drawn_by_hand_handed_in_and_taken_back(person):
    jo, watcher = person("Jo", device=SMALL_PHONE), person("Max", device=SMALL_PHONE)
    other = against_a_program(jo, {"type": "configure", "clock": 600})
    place(jo, "Start", "A1")
    place(jo, "Treasure", "A2")
    jo.press("Walls")
    drag(jo, (1, 0), (1, 1), (0, 1))
    jo.sees("Walls cut the treasure off")
    expect(jo.button("Hand it in")).to_be_disabled()
    assert_fits(jo)
    assert_accessible(jo)
    drag(jo, (0, 1), (1, 1))
    jo.page.reload()
    jo.press("Hand it in")
    jo.sees("Your maze is handed in")
    eventually(lambda: not drafts_in(jo))
    watcher.visits(jo.table["code"])
    watcher.sees(f"Waiting for {LONG} to finish")
    expect(watcher.page.locator(".sheet-mark")).to_have_count(0)
    for each in jo, watcher:
        assert_fits(each)
        assert_accessible(each)
    jo.press("Take it back")
    jo.sees("meets every rule")
    has_walls(jo, 1)
    other.socket.close()


def test_the_clock_hands_in_what_was_drawn(person):
    jo = person("Jo")
    jo.opens("minotaur", {"type": "bot", "level": "easy"}, {"type": "configure", "clock": 2})
    jo.press("Start the game")
    sheet = jo.page.get_by_role("application")
    sheet.focus()
    for key in "s", "ArrowUp", "ArrowUp", "ArrowRight", "t":
        jo.page.keyboard.press(key)
    expect(sheet).to_have_count(0, timeout=30_000)
    maze = jo.play["keys"][1]
    assert (maze["start"], maze["finish"], maze["walls"]) == ("A1", "C2", [])
    eventually(lambda: not drafts_in(jo))


def shared_device(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.opens("minotaur", {"type": "sit", "name": LONG})
    jo.ask({"type": "configure", "first": jo.table["seats"][0]["id"]}, {"type": "start"})
    return jo


def test_a_shared_device_covers_each_design_also_after_back_and_reload(person):
    jo = shared_device(person)
    treasure = jo.page.locator(".mark-treasure")
    for name in "Jo", LONG:
        jo.sees(f"Pass the device to {name}")
        assert_fits(jo)
        jo.press(f"I am {name}")
        expect(treasure).to_have_count(0)
        jo.press("Draw one for me")
        for leave in jo.page.reload, lambda: (jo.page.goto(jo.url), jo.page.go_back()):
            expect(treasure).to_have_count(1)
            leave()
            jo.sees(f"Pass the device to {name}")
            expect(treasure).to_have_count(0)
            jo.press(f"I am {name}")
        jo.press("Hand it in")
    expect(jo.button("Hand it in")).to_have_count(0)
    expect(treasure).to_have_count(0)
    eventually(lambda: not drafts_in(jo))
    assert not any('"walls"' in frame for frame in jo.frames)


def test_no_dialog_and_no_kept_maze_is_left_for_the_second_designer(person):
    jo = shared_device(person)
    dialogs = jo.page.get_by_role("dialog")
    jo.press("I am Jo")
    jo.press("Draw one for me")
    jo.sees("meets every rule")
    from_more(jo, "My mazes")
    keeps(jo, "Secret")
    jo.page.evaluate(PUT_AWAY)
    jo.sees("Pass the device to Jo")
    expect(dialogs).to_have_count(0)
    assert_accessible(jo)
    jo.press("I am Jo")
    from_more(jo, "Import or export")
    plan = jo.client().http("GET", "api/minotaur/kept").json()[0]["plan"]
    handed_in = {"seat": 0, "verb": "design", "value": plan}
    jo.ask({"type": "act", "prompt": jo.table["prompts"][0], "action": handed_in})
    jo.sees(f"Pass the device to {LONG}")
    expect(dialogs).to_have_count(0)
    jo.press(f"I am {LONG}")
    from_more(jo, "My mazes")
    jo.sees("ready for any later game")
    assert "Secret" not in jo.text()
    expect(jo.page.locator(".mark-treasure")).to_have_count(0)
