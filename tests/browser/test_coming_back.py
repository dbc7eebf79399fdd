"""Phones sleep, people change browsers, and connections drop. None of it loses a seat."""

import re

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.playing import two_at_a_table


def test_someone_who_is_away_shows_so_and_has_their_seat_back_from_a_bot_at_once(person):
    jo, kit = two_at_a_table(person, "Enigma", device=PHONE)
    jo.starts(first="Kit")
    table = kit.page.url
    kit.page.close()
    jo.sees("Kit is away")
    jo.press("Let a bot stand in")
    jo.sees("Your turn")
    kit.page = kit.new_tab()
    kit.page.goto(table)
    kit.sees("Jo’s turn")
    assert [(seat["yours"], seat["bot"]) for seat in kit.table["seats"]] == [(False, None), (True, None)]


def test_the_host_hands_a_seat_to_its_player_in_another_browser(person):
    jo, kit = two_at_a_table(person, "Enigma")
    jo.starts(first="Kit")
    kit.page.close()
    tablet = person("Kit")
    tablet.page.goto(jo.page.url)
    tablet.page.get_by_text("Already playing").click()
    tablet.press("I am Kit")
    jo.press("Hand the seat over")
    tablet.press("Roll")
    jo.sees("Kit is moving")


def test_when_the_host_has_gone_someone_else_can_start(person):
    jo, kit = two_at_a_table(person, "Enigma")
    jo.page.close()
    kit.starts()
    kit.sees("Your turn")


def test_two_tabs_both_stay_live_and_the_title_and_home_page_say_whose_turn_it_is(person):
    jo, kit = two_at_a_table(person, "Enigma")
    second, home = kit.new_tab(), kit.new_tab()
    second.goto(kit.page.url)
    jo.starts(first="Kit")
    home.goto(kit.url)
    expect(home.locator(".open-game")).to_contain_text("Your turn")
    for tab in kit.page, second, home:
        expect(tab).to_have_title(re.compile("^● Your turn"))
    expect(jo.page).to_have_title("Enigma · Clew")


def test_the_address_that_people_share_carries_no_seat(person):
    jo, kit = two_at_a_table(person, "Enigma")
    assert jo.page.url == kit.page.url == jo.url + jo.table["code"]
    assert [seat["yours"] for seat in kit.table["seats"]] == [False, True]


def test_the_countdown_ignores_the_devices_own_clock(person):
    jo, kit = two_at_a_table(person, "Enigma")
    kit.page.clock.set_system_time("2001-01-01")
    kit.page.reload()
    jo.choose("Turn clock", "5 minutes")
    jo.starts()
    expect(kit.page.get_by_role("timer")).to_have_text(re.compile(r"Jo: (5:00|4:\d\d) left"))


def test_a_proxy_that_drops_the_upgrade_is_named(person):
    jo = person("Jo")
    jo.hosts("Enigma")
    # The socket is sent to a path that answers with no upgrade, as such a proxy does.
    jo.context.add_init_script(
        "WebSocket = class extends WebSocket { constructor(url) { super(`${url}`.replace('?', '/no?')); } }"
    )
    jo.page.reload()
    jo.sees("must pass on the Upgrade header")


def test_a_tap_shows_at_once_on_a_dead_link_and_is_sent_when_it_mends(person):
    jo, kit = two_at_a_table(person, "Enigma")
    jo.starts()
    jo.page.evaluate(
        """() => {
            const send = WebSocket.prototype.send;
            let dead;
            WebSocket.prototype.send = function (data) {
                if ((dead ??= this) !== this) send.call(this, data);
            };
        }"""
    )
    jo.press("Roll")
    expect(jo.page.get_by_role("img", name="Rolling")).to_be_visible()
    kit.sees("Jo is moving")
    jo.sees("Tap where to land")


def test_copying_and_playing_work_without_what_only_https_gives(person):
    jo = person("Jo")
    jo.context.add_init_script("delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID")
    jo.hosts("Enigma")
    jo.button("Copy link").click()
    jo.sees("Copied.")


def test_a_double_tap_on_a_shared_device_does_not_act_for_the_next_player(person):
    jo = person("Jo", device=PHONE)
    jo.hosts("Enigma")
    jo.adds_here("Gran")
    jo.starts()
    jo.until_answered(lambda: jo.press("Roll"))
    length = jo.table["length"]
    jo.page.locator(".now .primary").dblclick(position={"x": 20, "y": 40}, delay=40)
    jo.sees("Gran’s turn")
    jo.until_answered(lambda: jo.press("Ask for a riddle"))
    assert jo.table["length"] == length + 2


def test_odd_names_stay_text_and_distinct(person):
    jo = person("<b>Jo</b>")
    jo.hosts("Enigma")
    for name in "<b>Jo</b>", "مريم":
        jo.adds_here(name)
    expect(jo.page.locator(".seats b")).to_have_text(["<b>Jo</b>", "<b>Jo</b> 2", "\u2068مريم\u2069"])
