"""Drawing a maze, and what the editor says of it."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.editor.drawing import drag, from_more, has_walls, on_screen, pastes, place, touch
from tests.browser.people import TV
from tests.mazes import EASY, GUARDED
from tests.serving import eventually

CROWDED = EASY.replace("|   |     M     |", "|   | M   M     |")


def test_a_finger_draws_from_dot_to_dot_and_the_page_does_not_scroll(designer):
    wobbly = [(2.2, 1.1), (1.8, 2.4), (2.25, 3.3), (1.9, 5.9)]
    touch(designer, *([on_screen(designer, dot)] for dot in wobbly))
    has_walls(designer, 5)
    assert_fits(designer)
    designer.press("Undo")
    has_walls(designer, 0)
    designer.page.keyboard.press("Control+y")
    designer.page.reload()
    has_walls(designer, 5)


def test_a_maze_is_drawn_by_keyboard_alone(designer):
    sheet = designer.page.get_by_role("application")
    for key in "s", "Shift+ArrowRight", "ArrowUp", "ArrowRight", "t", "ArrowUp", "m":
        sheet.press(key)
    expect(sheet.locator("[aria-live]")).to_have_text("C2. No walls. A minotaur.")
    designer.sees("meets every rule")
    has_walls(designer, 1)


def test_a_broken_rule_shows_on_a_labelled_sheet_and_is_fixed_on_request(designer):
    pastes(designer, CROWDED)
    designer.sees("these are closer: D2 and D3")
    assert designer.page.locator(".at-fault").get_attribute("d").count("M") == 2
    expect(designer.page.locator(".sheet-labels")).to_have_text("ABCDE12345")
    assert_accessible(designer)
    designer.press("Fix it for me")
    designer.sees("meets every rule")
    expect(designer.button("Try it")).to_be_focused()


def test_the_meter_points_out_a_minotaur_that_cannot_be_walked_round(designer):
    pastes(designer, GUARDED)
    designer.sees("chance of a knock-out")
    designer.page.locator(".maze-verdict button").press("Enter")
    designer.sees("no way round the ringed minotaur on C3")
    designer.press("Close")
    designer.page.set_viewport_size(TV["viewport"])
    designer.sees("no way round the ringed minotaur on C3")
    assert_fits(designer)
    assert_accessible(designer)


def test_two_fingers_zoom_the_largest_sheet_and_draw_nothing(designer):
    designer.press("More")
    for side in "Squares across", "Squares down":
        designer.page.get_by_label(side).select_option(label="32")
    assert_accessible(designer)
    designer.press("Close")
    x, y = on_screen(designer, (16, 16))
    touch(designer, *([(x - apart, y), (x + apart, y)] for apart in (20, 40, 60)))
    eventually(lambda: on_screen(designer, (17, 16))[0] - on_screen(designer, (16, 16))[0] > 24)
    has_walls(designer, 0)
    drag(designer, (16, 16), (16, 18))
    has_walls(designer, 2)
    for width, height in (360, 640), (844, 390):
        designer.page.set_viewport_size({"width": width, "height": height})
        eventually(lambda height=height: designer.page.locator(".frame").bounding_box()["height"] == height)
        assert_fits(designer)


def test_a_minotaur_is_not_placed_on_the_start(designer):
    place(designer, "Start", "B2")
    place(designer, "Minotaur", "B2")
    expect(designer.page.get_by_role("alert")).to_contain_text("The start is on B2")
    expect(designer.page.locator(".mark-start")).to_have_count(1)
    expect(designer.page.locator(".mark-minotaur")).to_have_count(0)


def test_two_tabs_keep_each_others_strokes(designer):
    first, second = designer.page, designer.new_tab()
    second.goto(first.url)
    for column, designer.page in enumerate((first, second, first), 1):
        has_walls(designer, 2 * (column - 1))
        drag(designer, (column, 1), (column, 3))
    designer.page = second
    has_walls(designer, 6)
    second.reload()
    has_walls(designer, 6)


def test_a_stroke_drawn_while_the_maze_is_being_fixed_stays(designer):
    pastes(designer, CROWDED)
    designer.sees("these are closer")
    held = []
    designer.page.route("**/minotaur/fix", lambda route: held.append(route))
    designer.press("Fix it for me")
    eventually(lambda: "Fixing" in designer.text() and held)
    drag(designer, (1, 1), (1, 2))
    held[0].continue_()
    expect(designer.button("Fixing…")).to_have_count(0)
    expect(designer.page.locator("#page")).not_to_contain_text("these are closer")
    assert "M10 30v10" in designer.page.locator(".wall-top").get_attribute("d")


def test_offline_a_maze_is_not_called_legal_and_is_exported_as_it_stands(designer):
    pastes(designer, EASY)
    designer.sees("meets every rule")
    designer.context.set_offline(True)
    drag(designer, (1, 0), (1, 1), (0, 1))
    designer.sees("not checked yet")
    assert "meets every rule" not in designer.text()
    expect(designer.button("Publish as a challenge")).to_be_disabled()
    from_more(designer, "Import or export")
    with designer.page.expect_download() as download:
        designer.press("Save as a file")
    shut_in = EASY.replace("+   +---+---+---+   +\n| S  ", "+---+---+---+---+   +\n| S |")
    assert download.value.path().read_text().strip() == shut_in.strip()
    designer.context.set_offline(False)
    designer.sees("Walls cut the treasure off")
