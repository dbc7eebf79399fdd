"""Enigma's lobby: its length, its boards and its riddle levels."""

import msgspec
from playwright.sync_api import expect

from clew.enigma.boards.sets import shipped_set
from tests.browser.checks import assert_accessible
from tests.browser.people import SMALL_PHONE

BOT = {"type": "bot", "level": "medium"}


def options(person):
    return person.table["lobby"]["options"]


def brings_boards(person, data):
    file = {"name": "boards.json", "mimeType": "application/json", "buffer": data}
    person.page.get_by_label("Open a board file").set_input_files(file)


def test_the_lobby_estimates_the_length_and_suggests_short_boards_for_a_crowd(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.opens("enigma", *({"type": "sit", "name": letter * 20} for letter in "WMABCDE"))
    jo.sees("short boards keep it lively")
    jo.sees("each two seats share a board")
    jo.page.get_by_label("Short").tap()
    jo.sees("9 rows. About 20 minutes")
    assert "keep it lively" not in jo.text()
    jo.page.get_by_text("More options").press("Enter")
    jo.sees("Allow hints")
    assert jo.page.evaluate("document.scrollingElement.scrollWidth") == 360
    assert_accessible(jo)


def test_players_pick_boards_in_turn_on_one_device_and_a_picked_one_is_nobody_elses(person):
    jo, kit = person("Jo"), person("Kit")
    kit.sits_at(jo.opens("enigma", {"type": "sit", "name": "Gran"}))
    jo.press("Teal")
    expect(jo.page.get_by_label("Picking for").locator(":checked")).to_have_text("Gran")
    jo.press("Plum")
    expect(kit.button("Plum, picked by Gran")).to_be_disabled()
    kit.press("Moss")
    expect(kit.button("Moss, picked by Kit")).to_have_attribute("aria-pressed", "true")
    expect(kit.button("Tough")).to_be_disabled()
    kit.choose("Riddles for Kit", "Tough")
    expect(kit.page.get_by_label("Riddles for Jo")).to_be_disabled()
    preview = kit.table["lobby"]["preview"]
    assert [preview["set"]["boards"][board]["name"] for board in preview["picked"]] == [
        "Teal",
        "Plum",
        "Moss",
    ]
    assert preview["levels"] == [None, None, "tough"]


def test_tapping_the_chosen_length_keeps_a_hosts_boards_and_another_length_can_be_undone(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.opens("enigma")
    jo.page.get_by_text("More options").press("Enter")
    brings_boards(jo, b"a shopping list")
    jo.sees("“boards.json” is not a set of boards")
    brings_boards(jo, msgspec.json.encode(shipped_set(9)).replace(b"Amber", b"Ochre"))
    jo.sees("Ochre")
    jo.page.get_by_label("Short").tap()
    jo.until_answered(jo.page.get_by_label("Allow hints").click)
    assert options(jo)["hints"]
    assert options(jo)["boards"]
    jo.page.get_by_label("Long").tap()
    jo.sees("Amber")
    jo.press("Undo")
    jo.sees("Ochre")
    jo.press("Back to Clew’s boards")
    jo.sees("Amber")
    assert options(jo)["rows"] == 9


def test_a_host_has_fresh_boards_cut_and_sets_how_well_bots_solve(person):
    jo = person("Jo")
    jo.opens("enigma", BOT, {"type": "configure", "options": {"rows": 7}})
    jo.sees("easy 40%, medium 60%, hard 80%")
    jo.choose("Bots solve riddles", "20%")
    jo.sees("20% of the time")
    jo.press("Fresh boards")
    jo.sees("this table’s own")
    assert options(jo)["boards"]["boards"][0]["tracks"] != list(shipped_set(7).boards[0].tracks)


def test_quick_taps_on_riddle_levels_all_count_on_a_slow_link_and_one_level_stays(person):
    jo = person("Jo")
    jo.opens("enigma")
    before = jo.table["length"]
    with jo.stalled():
        for level in "Tough", "Children", "Family", "Tough":
            jo.press(level)
        jo.sees("Keep at least one level")
    jo.catch_up(before + 3)
    assert options(jo)["riddles"]["levels"] == ["tough"]
