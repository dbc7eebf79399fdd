"""What a browser keeps between visits: a name, a theme, and unfinished work in each editor and a puzzle."""

import json

from playwright.sync_api import expect, sync_playwright

from tests.browser.editor.drawing import drag, has_walls
from tests.browser.enigma_lobby.steps import drags_a_finger, exported
from tests.browser.people import SMALL_PHONE, Person
from tests.needs import find_chromium

_PACK = {"name": "pets.csv", "mimeType": "text/csv", "buffer": b"Question,Answer\nWhat purrs?,a cat\n"}


def write_browser_storage(url, path):
    """Uses a browser, and saves all that it then holds."""
    with sync_playwright() as playwright:
        jo = Person(playwright.chromium.launch(executable_path=find_chromium()), url, "Jo", SMALL_PHONE)
        _leave_work(jo)
        path.write_text(json.dumps(jo.context.storage_state(indexed_db=True)), encoding="utf-8")


def storage_for(url, path):
    """A saved browser's storage, as if the server at this address had left it."""
    state = json.loads(path.read_bytes())
    return {
        "cookies": [cookie | {"expires": -1} for cookie in state["cookies"]],
        "origins": [origin | {"origin": url.rstrip("/")} for origin in state["origins"]],
    }


def _leave_work(jo):
    jo.hosts("Enigma")
    jo.page.goto(jo.url)
    jo.press("Look and sound")
    jo.page.get_by_label("Notebook", exact=True).check()
    jo.page.goto(jo.url + "editor")
    jo.sees("needs a start")
    drag(jo, (2, 1), (2, 4))
    has_walls(jo, 3)
    jo.page.goto(jo.url + "boards")
    jo.sees("Amber still has blank squares")
    drags_a_finger(jo, "A7", "E7", "E9")
    jo.page.goto(jo.url + "puzzles?number=17")
    jo.sees("0 swaps")
    jo.page.keyboard.press("h")
    jo.sees("The door is 6 swaps away.")
    jo.page.goto(jo.url + "packs")
    jo.page.get_by_label("Choose a file").set_input_files(_PACK)
    jo.press("Add a card")
    jo.page.get_by_label("Answer", exact=True).fill("a d")


def assert_work_is_there(jo):
    jo.page.goto(jo.url)
    expect(jo.page.locator("html")).to_have_attribute("data-theme", "notebook")
    jo.press("Minotaur: Play with friends")
    expect(jo.page.locator(".seat")).to_contain_text("Jo")
    jo.page.goto(jo.url + "editor")
    has_walls(jo, 3)
    jo.page.goto(jo.url + "boards")
    jo.press("Fill all boards")
    jo.sees("Ready for")
    assert "A7 B7 C7 D7 E7 E8 E9" in exported(jo)["boards"][0]["tracks"]
    jo.page.goto(jo.url + "puzzles?number=17")
    expect(jo.page.get_by_role("img", name="2 stars")).to_be_visible()
    jo.page.goto(jo.url + "packs")
    jo.page.locator(".kept-pack.unsaved").press("Enter")
    jo.sees("What purrs?")
    expect(jo.page.get_by_label("Answer", exact=True)).to_have_value("a d")
