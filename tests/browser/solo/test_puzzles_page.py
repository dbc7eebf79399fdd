"""The ladder of puzzles in a browser."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, assert_large_controls, heard
from tests.browser.people import SMALL_PHONE
from tests.enigma.puzzles.solutions import solution

_POINT_OF = """([column, rowsDown]) => {
    const toScreen = document.querySelector(".puzzle-board svg").getScreenCTM();
    const {x, y} = new DOMPoint(10 * column - 5, 10 * rowsDown - 5).matrixTransform(toScreen);
    return [x, y];
}"""


def opens(person, number):
    person.page.goto(f"{person.url}puzzles?number={number}")
    person.sees("0 swaps")
    return person.page.request.get(f"{person.url}api/puzzles/{number}").json()["puzzle"]


def tap(person, puzzle, square):
    place = [int(square[1:]), puzzle["rows"] - (ord(square[0]) - ord("A"))]
    person.page.touchscreen.tap(*person.page.evaluate(_POINT_OF, place))


def slide_by_keys(person, puzzle, board, start, end):
    track = next(track for track in map(str.split, puzzle["boards"][board]["tracks"]) if start in track)
    here, there = track.index(start), track.index(end)
    way = 1 if there > here else -1
    for index in range(here, there, way):
        one, other = track[index], track[index + way]
        if one[0] == other[0]:
            person.page.keyboard.press("ArrowRight" if int(other[1:]) > int(one[1:]) else "ArrowLeft")
        else:
            person.page.keyboard.press("ArrowUp" if other > one else "ArrowDown")


def test_the_first_puzzle_teaches_itself_on_a_small_phone(person):
    jo = person("Jo", device=SMALL_PHONE)
    puzzle = opens(jo, 1)
    assert_large_controls(jo, "the red square")
    assert_accessible(jo)
    tap(jo, puzzle, jo.page.locator(".board-landing").text_content())
    jo.sees("has a track to the door!")
    jo.page.locator(".puzzle-swap.marked").tap()
    jo.sees("Out in par!")
    assert_fits(jo)
    assert_accessible(jo)
    jo.press("Next puzzle")
    jo.sees("Par 2")
    expect(jo.button("The ladder: you have 3 stars")).to_be_visible()


def test_by_keyboard_a_half_done_puzzle_survives_a_reload_and_a_hint_costs_a_star(person):
    jo = person("Jo", device=SMALL_PHONE)
    puzzle = opens(jo, 17)
    assert_fits(jo)
    jo.page.keyboard.press("h")
    jo.sees("The door is 6 swaps away.")
    square, board = "A7", 0
    for made, swap in enumerate(solution(puzzle)):
        if made == 2:
            jo.page.keyboard.press("r")
            jo.sees("0 swaps")
            jo.page.keyboard.press("u")
            jo.page.reload()
            jo.sees("2 swaps")
        slide_by_keys(jo, puzzle, board, square, swap["square"])
        square, board = swap["square"], swap["board"]
        jo.page.keyboard.press(str(board + 1))
    jo.sees("6 swaps and 1 hint. Par is 6.")
    assert "2 stars" in heard(jo)
    assert_fits(jo)


def test_a_solution_that_could_not_be_sent_is_sent_again(person):
    jo = person("Jo", device=SMALL_PHONE)
    puzzle = opens(jo, 1)
    (swap,) = solution(puzzle)
    jo.context.set_offline(True)
    tap(jo, puzzle, swap["square"])
    jo.page.keyboard.press(str(swap["board"] + 1))
    jo.sees("Clew cannot be reached.")
    jo.context.set_offline(False)
    jo.press("Go out")
    jo.sees("Out in par!")


def test_a_tap_elsewhere_only_looks_and_a_tap_on_a_crossing_track_swaps(person):
    jo = person("Jo", device=SMALL_PHONE)
    puzzle = opens(jo, 1)
    tap(jo, puzzle, "G1")
    jo.sees("These are the tracks through G1.")
    jo.page.get_by_label("Slide to").select_option(index=0, force=True)
    tap(jo, puzzle, solution(puzzle)[0]["square"])
    jo.sees("0 swaps")
    tap(jo, puzzle, "G7")
    jo.sees("Out in par!")
