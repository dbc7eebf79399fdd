"""Drawing a set of boards, keeping it and playing on it."""

import json

import msgspec
from playwright.sync_api import expect

from clew.enigma.boards.sets import shipped_set
from tests.browser.checks import assert_accessible, assert_large_controls, heard
from tests.browser.enigma_lobby.steps import drags_a_finger, exported
from tests.browser.people import SMALL_PHONE


def test_a_set_is_drawn_by_finger_filled_kept_and_chosen_in_a_lobby(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.page.goto(f"{jo.url}boards")
    jo.sees("Amber still has blank squares")
    drags_a_finger(jo, "A7", "E7", "E9")
    assert jo.page.evaluate("scrollY") == 0
    drags_a_finger(jo, "M6", "M8")
    jo.sees("a track runs past the door at M7")
    jo.press("Undo")
    jo.page.reload()
    jo.press("Fill all boards")
    jo.sees("Ready for 2 or 3 players")
    assert_large_controls(jo, "out takes about")
    assert_accessible(jo)
    assert "A7 B7 C7 D7 E7 E8 E9" in exported(jo)["boards"][0]["tracks"]
    jo.page.get_by_label("A name for the set").fill("<b>Attic")
    jo.press("Keep")
    jo.sees("You can choose this set")
    jo.page.reload()
    expect(jo.button("Kept")).to_be_visible()
    jo.opens("enigma", *[{"type": "bot", "level": "easy"}] * 3)
    jo.press("<b>Attic")
    jo.sees("4 players need 4 boards, and this set has 3")


def test_a_board_file_is_opened_and_mended_by_keyboard(person):
    jo = person("Jo")
    jo.page.goto(f"{jo.url}boards")
    jo.press("New or open")
    own = msgspec.to_builtins(shipped_set(7))
    own["boards"] = [{"name": "Mine", "tracks": ["A7 B7 D7"]}]
    file = {"name": "box.json", "mimeType": "application/json", "buffer": json.dumps(own).encode()}
    jo.page.get_by_label("Open a board file").set_input_files(file)
    jo.sees("On Mine, some tracks jumped")
    board = jo.page.get_by_role("application", name="Mine")
    for key in "ArrowUp", "Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowDown", "Control+z":
        board.press(key)
    assert heard(jo)[-3:] == ["D7. Joined to C7.", "C7. Joined to B7.", "C7. Joined to B7 and D7."]
    assert exported(jo)["boards"] == [{"name": "Mine", "tracks": ["A7 B7 C7 D7"]}]
