"""Rolling, moving and swapping, with the moments that go with them."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, heard
from tests.browser.enigma.steps import asks, name_of, solves, start, takes, tile
from tests.browser.moments import has_seen, turns_motion_on
from tests.browser.people import PHONE, SMALL_PHONE, TV

#: Has the page believe that a partner is in the way of every roll. Real dice would seldom bring that about.
ALWAYS_BLOCKED = """const parse = JSON.parse;
    JSON.parse = (text) => parse(
        String(text).includes('"stage":"move"') ? text.replace('"blocked":false', '"blocked":true') : text
    );"""
SLOW_SOCKET = """const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 300); };"""


def big_board(person):
    return person.page.locator(".enigma-main > .board")


def test_a_double_click_rolls_once_and_a_tap_near_a_labelled_square_lands_on_it(person):
    jo, kit = person("Jo"), person("Kit")
    start(jo, kit)
    jo.taps_twice(jo.button("Roll"), 30)
    jo.sees("Tap where to land")
    assert_fits(jo)
    assert_accessible(jo)
    square = jo.play["actions"][0]["value"]
    expect(big_board(jo).locator(".board-landing")).to_have_text(square)
    labels = big_board(jo).locator(".board-labels text").all_text_contents()
    assert set(labels) == {*"ABCDEFGHIJKLM", *map(str, range(1, 14))}
    box = big_board(jo).locator(".board-landing").bounding_box()
    jo.page.mouse.click(box["x"] - 10, box["y"] - 10)
    kit.sees(f"moved to {square}")


@pytest.mark.parametrize("gap_ms", [60, 500])
def test_a_double_tap_on_a_shared_phone_with_a_slow_link_does_not_roll_for_the_next_player(person, gap_ms):
    jo = person("Jo", device=PHONE)
    jo.context.add_init_script(SLOW_SOCKET)
    start(jo, here=["Gran"])
    jo.until_answered(lambda: jo.press("Roll"))
    length = jo.table["length"]
    # Both taps come from one script, so that a busy machine cannot part them.
    # The first waits until the game's own start no longer counts as a hand-over.
    jo.page.evaluate(
        """async (gap) => {
            for (const wait of [700, gap]) {
                await new Promise((done) => setTimeout(done, wait));
                dispatchEvent(new PointerEvent("pointerdown"));
                const tap = new MouseEvent("click", {bubbles: true, detail: 1});
                document.querySelector(".dock .primary").dispatchEvent(tap);
            }
        }""",
        gap_ms,
    )
    jo.catch_up(length + 1)
    jo.sees("Gran’s turn")
    assert jo.table["length"] == length + 1


def test_the_big_board_gives_way_when_a_board_is_taken_from_you_and_it_is_announced_once(person):
    jo, kit = person("Jo", device=SMALL_PHONE), person("Kit", device=SMALL_PHONE)
    start(jo, kit)
    solves(jo)
    kit.sees("Jo solved it!")
    for board in 0, 2:
        tile(kit, board).press("Enter")
        expect(big_board(kit)).to_have_attribute("data-board", name_of(kit, board))
    kit.press(f"Back to {name_of(kit, 1)}")
    tile(kit, 2).press("Enter")
    tile(jo, 1).press("Enter")
    expect(jo.button(f"Take {name_of(jo, 1)}")).to_be_focused()
    assert_fits(jo)
    assert_accessible(jo)
    jo.press(f"Take {name_of(jo, 1)}")
    kit.sees(f"Jo took {name_of(kit, 1)}! You are on {name_of(kit, 0)} now.")
    expect(big_board(kit)).to_have_attribute("data-board", name_of(kit, 0))
    expect(jo.button("Roll")).to_be_focused()
    jo.press("Roll")
    kit.sees("Jo rolled")
    assert heard(kit).count(f"Jo took {name_of(kit, 1)} from you.") == 1


def test_twelve_with_long_names_fit_the_tallest_boards_and_a_partners_doings_are_explained(person):
    jo, kit = person("W" * 20, device=SMALL_PHONE), person("M" * 20, device=SMALL_PHONE)
    tv = person("TV", device=TV)
    jo.context.add_init_script(ALWAYS_BLOCKED)
    tv.watches_on_tv(start(jo, kit, bots=10, rows=19, hints=True))
    jo.press("Rules")
    jo.sees("all 19 rows")
    jo.sees("Pairs share a board")
    jo.sees("allows hints")
    jo.press("Close")
    solves(jo)
    takes(jo, 3)
    kit.sees(f"Your partner {jo.name} swapped {name_of(jo, 0)} away!")
    jo.press("Roll")
    jo.sees(f"{kit.name} is on S7, and partners never share a square.")
    expect(big_board(jo).locator(".board-block")).to_be_visible()
    for each in jo, kit, tv:
        assert_fits(each)
    jo.page.set_viewport_size({"width": 844, "height": 390})
    assert_fits(jo)
    assert_accessible(kit)


def test_a_hint_draws_the_way_out_and_gives_its_reasons(person):
    jo = person("Jo", device=SMALL_PHONE)
    start(jo, bots=1, rows=7, hints=True)
    jo.press("Hint")
    jo.sees("Best: ")
    expect(big_board(jo).locator(".board-route")).to_be_visible()
    assert_fits(jo)
    jo.press("Why?")
    jo.sees("% to win")
    jo.sees("The way out:")
    assert_accessible(jo)
    jo.press("Close")
    jo.press("Roll")
    expect(big_board(jo).locator(".board-route")).to_have_count(0)


def test_a_blind_player_hears_their_track_and_where_a_landing_square_leads_on_each_board(person):
    jo = person("Jo")
    start(jo, bots=2)
    jo.press("Read my track")
    assert heard(jo)[-1].startswith(f"You are on A7, heading for M7. {name_of(jo, 0)}, ")
    jo.press("Read the other boards")
    assert f"{name_of(jo, 2)}, " in heard(jo)[-1]
    jo.press("Read where each square of my track leads")
    assert "A7: " in heard(jo)[-1]
    jo.press("Read the race")
    assert heard(jo)[-1].count("12 rows to go") == 3
    jo.until_answered(lambda: jo.press("Roll"))
    square = jo.play["actions"][0]["value"]
    assert heard(jo)[-1] == f"You rolled {jo.play['roll']}. Your choices: go to {square}."
    expect(jo.button(f"Go to {square}")).to_be_focused()
    jo.press(f"Where does {square} lead?")
    for board in jo.play["boards"]:
        track = next(track.split() for track in board["tracks"] if square in track.split())
        assert all(word in heard(jo)[-1] for word in (board["name"], *track))


def test_with_motion_on_each_moment_plays_and_none_holds_up_a_tap(person):
    jo, kit = (person(name, device=PHONE) for name in ("Jo", "Kit"))
    start(jo, kit, bots=4, pace="slow")
    for each in jo, kit:
        turns_motion_on(each)
    answer = asks(jo)
    has_seen(kit, "riddle")
    jo.type("Your answer", answer)
    has_seen(kit, "answer")
    tile(jo, 1).tap()
    jo.press(f"Take {name_of(jo, 1)}")
    has_seen(kit, "robbery")
    jo.until_answered(lambda: jo.press("Roll"))
    has_seen(kit, "roll")
    jo.page.locator(".dock .primary").press("Enter")
    kit.until_answered(lambda: kit.press("Roll"))
    kit.page.locator(".dock .primary").press("Enter")
    jo.press("Hurry the bots")
    jo.sees("Your turn")
    assert jo.table["pace"] == "fast"
