"""Getting about a maze: corridors that walk themselves, and every way to point."""

from playwright.sync_api import expect

from tests.browser.checks import heard
from tests.browser.minotaur.exploring import at_rest, begin, configure, does, square_of, steps
from tests.browser.people import PHONE
from tests.serving import eventually

#: A corridor runs from A1 to the first fork, on D1. It is longer than any two rolls.
LONG_WAY = """
    +---+---+---+---+---+
    |                 F |
    +   +   +   +   +   +
    |                   |
    +   +---+---+---+---+
    |                   |
    +---+---+---+---+   +
    |   |   |   |   |   |
    +---+---+---+---+   +
    | S                 |
    +---+---+---+---+---+
"""
DOUBLE_TAP_MS = 350
FREE = {"free_design": True}


def long_tally(jo, second="Gran"):
    return begin(jo, second, LONG_WAY, mode="tally", house_rules=FREE)


def middle_of(person, square):
    row, column = "ABCDE".index(square[0]), int(square[1]) - 1
    on_screen = """([x, y]) => new DOMPoint(x, y).matrixTransform(
        document.querySelector(".map-board .sheet-world").getScreenCTM()).toJSON()"""
    point = person.page.evaluate(on_screen, [10 * column + 5, 45 - 10 * row])
    return point["x"], point["y"]


def test_in_a_tally_one_tap_rolls_and_walks_to_the_first_fork(person):
    jo = person("Jo")
    long_tally(jo)
    does(jo, lambda: jo.press("Roll"))
    assert square_of(jo) == "D1"
    assert heard(jo)[-1].startswith(
        "D1: north not yet tried, east not yet tried, south explored and west wall"
    )


def test_in_a_race_on_one_device_a_walk_ends_with_the_turn(person):
    jo = person("Jo", device=PHONE)
    begin(jo, "Gran", LONG_WAY, house_rules=FREE)
    expect(jo.page.get_by_role("img", name="Jo’s map")).to_be_visible()
    does(jo, lambda: jo.press("Roll"))
    expect(jo.page.get_by_role("img", name="Gran’s map")).to_be_visible()
    at_rest(jo)
    first, second = jo.play["maps"]
    assert (len(first["thread"]) - 1, first["turns"], second["turns"]) == (first["roll"], 1, 0)


def test_a_touch_stops_the_walk_and_a_second_tab_never_takes_it_up(person):
    jo = person("Jo", device=PHONE)
    long_tally(jo)
    first_tab, second_tab = jo.page, jo.new_tab()
    second_tab.goto(first_tab.url)
    expect(second_tab.get_by_role("button", name="Roll")).to_be_visible()
    first_tab.bring_to_front()
    with jo.stalled(after=2):
        jo.press("Roll")
        jo.sees("Tap to stop")
        eventually(lambda: jo.text() and square_of(jo) == "A2")
        first_tab.wait_for_timeout(DOUBLE_TAP_MS)  # A tap any sooner would be half of the first.
        first_tab.touchscreen.tap(*middle_of(jo, "A2"))
    at_rest(jo)
    stopped_at = jo.table["length"]
    jo.ask({"type": "configure", "pace": "fast"})
    second_tab.wait_for_selector(f'[data-length="{stopped_at + 1}"]', state="attached")
    assert second_tab.locator("[data-walking], [data-unsettled]").count() == 0
    assert square_of(jo) != "D1"


def test_with_the_switch_off_keys_swipes_taps_and_the_compass_each_take_one_step(person):
    jo = person("Jo")
    long_tally(jo, person("Kit"))  # A shared device would ignore a tap this soon after it was passed.
    jo.page.locator("nav .code").press("Enter")
    jo.page.get_by_label("Walk corridors for me").uncheck()
    jo.press("Close")
    mouse = jo.page.mouse

    def swipe():
        x, y = middle_of(jo, "D2")
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + 80, y + 10)
        mouse.up()

    ways = {
        "A2": lambda: jo.page.keyboard.press("ArrowRight"),
        "A3": swipe,
        "A4": lambda: mouse.click(*middle_of(jo, "A4")),
        "A5": lambda: jo.press("Step east"),
    }
    for square, way in ways.items():
        if jo.play["maps"][0]["stage"] == "roll":
            does(jo, lambda: jo.press("Roll"))
        does(jo, way)
        assert square_of(jo) == square


def test_a_wall_is_announced_and_costs_nothing(person):
    jo = person("Jo")
    long_tally(jo)
    jo.page.keyboard.press("ArrowUp")
    expect(jo.page.get_by_role("log")).to_contain_text("There is a wall to the north.")
    assert jo.play["maps"][0]["turns"] == 0


def test_in_a_tally_on_one_device_each_runs_to_the_end_and_it_is_passed_once(person):
    jo = person("Jo")
    long_tally(jo)
    for seat, name in enumerate(["Jo", "Gran"]):
        expect(jo.page.get_by_role("img", name=f"{name}’s map")).to_be_visible()
        assert jo.play["maps"][seat]["turns"] == 0
        steps(jo, "E")
        while jo.play["maps"][seat]["stage"] != "finished":
            here = square_of(jo, seat)
            steps(jo, "N" if here[0] == "D" else "E")
        jo.sees("Pass the device to Gran." if seat == 0 else "Shortest: 16")


def test_the_view_follows_the_explorer_on_the_largest_sheet_and_zooms_out(person):
    jo = person("Jo", device=PHONE)
    jo.opens("minotaur", configure(mode="tally", width=32, height=32), {"type": "start"})
    piece, board = jo.page.locator(".map-board .piece"), jo.page.locator(".map-board").bounding_box()
    close = piece.bounding_box()
    assert close["width"] > 20
    assert board["y"] < close["y"] < board["y"] + board["height"]
    jo.press("Zoom out")
    jo.press("Zoom out")
    jo.page.wait_for_function("document.querySelector('.map-board .sheet').viewBox.baseVal.width > 320")
