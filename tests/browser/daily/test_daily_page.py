"""Today's three in a browser, and what the home page shows of them."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, assert_large_controls, heard
from tests.browser.minotaur.exploring import take_a_step
from tests.browser.people import SMALL_PHONE
from tests.browser.playing import skip_ahead
from tests.browser.solo.test_puzzles_page import slide_by_keys
from tests.daily.days import DatedServer, Player, card_of

DAY = "2030-06-10"
#: As over plain HTTP. It notes what is copied in the older way.
NO_CLIPBOARD = """delete Navigator.prototype.clipboard;
    addEventListener("copy", ({target}) => { window.copied = target.value; })"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with DatedServer(folder / "clew.db", folder / "time") as served:
        yield served


def follows(person, name):
    person.page.get_by_role("link", name=name).press("Enter")


def test_all_three_are_played_and_pasted_and_the_home_page_shows_it(server, person):
    server.set_time(f"{DAY} 12:00Z")
    jo, friend = person("Jo", device=SMALL_PHONE, timezone_id="Europe/London"), Player(server.url)
    card = card_of(friend.riddle(DAY))
    jo.context.add_init_script(NO_CLIPBOARD)
    jo.page.goto(jo.url)
    jo.sees("New in 11 h 0 min")
    follows(jo, "Today’s three")
    jo.press("Maze: Play")
    jo.type("Your name", "Jo")
    jo.catch_up(1)
    take_a_step(jo, Random(0))
    skip_ahead(jo)
    follows(jo, "Continue")

    follows(jo, "Riddle: Play")
    jo.type("Your answer", "qqq")
    jo.sees(card.clues[0])
    assert card.clues[0] in heard(jo)[-1]
    assert card.clues[1] not in jo.text()
    assert_accessible(jo)
    assert_fits(jo)
    jo.type("Your answer", card.answer)
    jo.sees("You got it!")
    follows(jo, "Continue")

    follows(jo, "Puzzle: Play")
    expect(jo.page.get_by_role("application")).to_be_visible()
    assert_fits(jo)
    puzzle, board, square = friend.post(f"{DAY}/puzzle")["puzzle"], 0, "A7"
    for swap in friend.way_out(DAY):
        slide_by_keys(jo, puzzle, board, square, swap["square"])
        board, square = swap["board"], swap["square"]
        jo.page.keyboard.press(str(board + 1))
    follows(jo, "Continue")
    assert_large_controls(jo, "All three done!")
    assert_accessible(jo)
    jo.press("Copy result")
    title, maze, *rest = jo.page.wait_for_function("() => window.copied").json_value().splitlines()
    assert (title, maze[4:9]) == ("Clew · June 10, 2030", "Maze:")
    assert rest == ["★★☆ Riddle: 2 guesses", "★★★ Puzzle: 4 swaps (par 4)", f"{jo.url}daily?day={DAY}"]

    jo.page.goto(jo.url)
    for text in "All three done!", "1-day streak", "2 guesses":
        jo.sees(text)
    assert_accessible(jo)


def test_pages_left_open_pass_midnight_by_the_servers_clock_and_a_begun_riddle_keeps_its_day(server, person):
    server.set_time(f"{DAY} 23:59:59-07:00")
    jo = person("Jo", timezone_id="America/Los_Angeles")
    jo.context.clock.set_fixed_time("2011-01-01")
    home, jo.page = jo.page, jo.new_tab()
    home.goto(jo.url)
    expect(home.locator(".today")).to_contain_text("New in 1 min")
    jo.page.goto(jo.url + "daily")
    jo.sees("June 10, 2030")
    follows(jo, "Riddle: Play")
    jo.sees("3 guesses left")
    server.set_time("2030-06-11 00:00-07:00")
    jo.type("Your answer", card_of(Player(server.url).riddle(DAY)).answer)
    jo.sees("You got it!")
    follows(jo, "Continue")
    for text in "The three of June 10, 2030", "1-day streak":
        jo.sees(text)
    expect(home.locator(".today")).to_contain_text("New in 24 h 0 min")
    expect(home.locator(".today .done")).to_have_count(0)
    jo.page.goto(jo.url + "daily?day=2030-06-12")
    jo.sees("That day has not begun where you are.")


def test_a_language_without_riddles_says_so_and_offers_the_others(server, person):
    server.set_time(f"{DAY} 12:00Z")
    jo = person("Jo", timezone_id="UTC")
    jo.context.add_init_script("""localStorage["clew:daily-riddle-en"] = '"nl"'""")
    jo.page.goto(f"{jo.url}daily?day={DAY}&part=riddle")
    jo.sees("There are no riddles in Dutch yet.")
    jo.press("español")
    jo.sees(Player(server.url).riddle(DAY, "es")["question"])
