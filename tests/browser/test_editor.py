import pytest
from playwright.sync_api import expect

from tests.browser.drawing import drag, on_screen, pastes, touch, walls_drawn
from tests.browser.people import PHONE
from tests.mazes import EASY, GUARDED
from tests.serving import eventually


@pytest.fixture
def designer(person):
    jo = person("Jo", device=PHONE)
    jo.page.goto(jo.url + "editor")
    jo.sees("needs a start")
    return jo


def test_a_finger_draws_from_dot_to_dot_and_the_page_does_not_scroll(designer):
    wobbly = [(2.2, 1.1), (1.8, 2.4), (2.25, 3.3), (1.9, 5.9)]
    touch(designer, *([on_screen(designer, dot)] for dot in wobbly))
    eventually(lambda: walls_drawn(designer) == 5)
    assert designer.page.evaluate("scrollY") == 0
    designer.press("Undo")
    assert walls_drawn(designer) == 0
    designer.press("Redo")
    designer.page.reload()
    assert walls_drawn(designer) == 5


def test_a_maze_is_drawn_by_keyboard_alone(designer):
    sheet = designer.page.get_by_role("application")
    for key in "s", "Shift+ArrowRight", "ArrowUp", "ArrowRight", "t", "ArrowUp", "m":
        sheet.press(key)
    expect(designer.page.get_by_role("log")).to_contain_text("C2. No walls. Minotaur")
    designer.sees("meets every rule")
    assert walls_drawn(designer) == 1


def test_a_broken_rule_shows_on_the_sheet_and_is_fixed_on_request(designer):
    pastes(designer, EASY.replace("|   |     M     |", "|   | M   M     |"))
    designer.sees("these are closer: D2 and D3")
    assert designer.page.locator(".at-fault").get_attribute("d").count("M") == 2
    designer.press("Fix it for me")
    designer.sees("meets every rule")


def test_the_meter_points_out_a_minotaur_that_cannot_be_walked_round(designer):
    pastes(designer, GUARDED)
    designer.sees("no way round the ringed minotaur on C3")
    designer.sees("chance of a knock-out")


def test_a_drawing_that_cannot_be_read_is_explained_and_nothing_is_lost(designer):
    drag(designer, (1, 1), (1, 3))
    pastes(designer, "Not a maze at all")
    expect(designer.page.get_by_role("alert")).to_be_visible()
    expect(designer.page.get_by_label("The maze as text")).to_have_value("Not a maze at all")
    assert walls_drawn(designer) == 2


def test_pasted_text_stays_when_the_sheets_own_drawing_comes_late(designer):
    held = []
    designer.page.route("**/minotaur/check", lambda route: held.append(route))
    drag(designer, (1, 1), (1, 3))
    designer.press("Import or export")
    designer.page.get_by_label("The maze as text").fill("Mine")
    eventually(lambda: designer.text() and held)
    with designer.page.expect_request_finished():
        held[0].continue_()
    designer.press("Use this drawing")
    designer.sees("no maze drawing here")
    expect(designer.page.get_by_label("The maze as text")).to_have_value("Mine")


def test_a_maze_is_exported_as_a_drawing(designer):
    pastes(designer, EASY)
    designer.sees("meets every rule")
    designer.press("Import or export")
    with designer.page.expect_download() as download:
        designer.page.get_by_text("Save as a file").click()
    assert download.value.path().read_text().strip() == EASY.strip()


def test_two_fingers_zoom_a_large_sheet_and_draw_nothing(designer):
    for side in "Squares across", "Squares down":
        designer.page.get_by_label(side).select_option(label="32")
    designer.page.evaluate("scrollTo(0, 0)")
    sheet = designer.page.locator(".editing")
    touch(designer, *([(200 - apart, 250), (200 + apart, 250)] for apart in (20, 40, 60)))
    eventually(lambda: float(sheet.get_attribute("viewBox").split()[2]) < 160)
    assert walls_drawn(designer) == 0
    drag(designer, (16, 16), (16, 18))
    assert walls_drawn(designer) == 2


def test_a_kept_maze_is_handed_in_at_a_later_table(designer):
    pastes(designer, EASY)
    designer.sees("meets every rule")
    designer.press("My mazes")
    designer.type("A name for this one", "Sprint")
    designer.sees("5 × 5")
    designer.hosts("Minotaur")
    designer.adds_bot()
    for side in "Squares across", "Squares down":
        designer.choose(side, "5")
    designer.starts()
    designer.press("My mazes")
    designer.page.locator(".kept .tile").click()
    designer.press("Hand it in")
    designer.sees("in your maze")
    assert designer.play["keys"][1]["finish"] == "A4"
