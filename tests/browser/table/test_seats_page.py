"""Who gets a seat, and how one is got back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.people import SMALL_PHONE, guest
from tests.server.clients import Client


@pytest.fixture
def two(person):
    jo, kit = person("Jo", device=SMALL_PHONE), person("Kit")
    kit.sits_at(jo.opens("enigma"))
    return jo, kit


def begin(jo, first=0, **settings):
    order = {"type": "configure", "first": jo.table["seats"][first]["id"], "pace": "instant", **settings}
    jo.ask(order, {"type": "start"})


def test_someone_who_is_away_shows_so_and_has_their_seat_back_from_a_bot_at_once(person, impatient):
    jo, kit = person("Jo", url=impatient, device=SMALL_PHONE), person("Kit", url=impatient)
    kit.sits_at(jo.opens("enigma"))
    jo.catch_up(kit.table["length"])
    begin(jo, first=1)
    kit.page.close()
    jo.sees("Kit is away")
    assert_fits(jo)
    jo.press("Let a bot stand in")
    expect(jo.page).to_have_title(re.compile("Your turn"))
    jo.press("What happened")
    jo.sees("A bot stood in")
    kit.page = kit.new_tab()
    kit.visits(jo.table["code"])
    assert [(seat["yours"], seat["bot"]) for seat in kit.table["seats"]] == [(False, None), (True, None)]


def test_a_claim_is_answered_by_its_number_and_its_sender_learns_the_answer(two, person):
    jo, kit = two
    begin(jo)
    tablet, home = person("Kit", device=SMALL_PHONE), kit.new_tab()
    tablet.visits(jo.table["code"])
    for answer in "No", "Hand the seat over":
        tablet.press("Join in")
        tablet.page.get_by_text("Already playing").press("Enter")
        tablet.until_answered(lambda: tablet.press("I am Kit"))
        number = tablet.table["access"]["own"]["id"]
        tablet.sees(f"Your number is {number}.")
        kit.sees(f"Their screen shows {number}.")
        home.goto(kit.url)
        expect(home.locator(".game-row")).to_contain_text("Someone asks for a seat")
        assert_fits(tablet)
        tablet.until_answered(lambda answer=answer: kit.press(answer))
        if answer == "No":
            tablet.sees("The answer was no.")
            tablet.press("OK")
    assert tablet.play["seat"] == 1


def test_the_host_approves_removes_and_lets_back_in(person):
    jo, kit = person("Jo"), person("Kit")
    kit.visits(jo.opens("enigma"))
    jo.choose("New arrivals", "Ask me first")
    kit.type("Your name", "Kit")
    kit.sees("Waiting for the host")
    jo.sees("Kit would like to join")
    assert_accessible(jo)
    jo.until_answered(lambda: jo.press("Let them in"))
    jo.page.locator("button.seat").last.press("Enter")
    jo.press("Remove from the table")
    kit.sees("The host has removed you")
    jo.press("Undo")
    expect(kit.page.get_by_label("Your name")).to_be_visible()
    jo.choose("New arrivals", "Are locked out")
    kit.sees("The host has locked this table")


def test_a_teacher_hosts_without_playing(person):
    teacher = person("Teacher")
    teacher.page.goto(teacher.url)
    teacher.press("Enigma: Play with friends")
    teacher.press("Host without playing")
    teacher.adds_bot()
    kit = guest(teacher.url, teacher.table["code"], "Kit")
    with kit.socket:
        teacher.catch_up(kit.view["length"])
        teacher.until_answered(lambda: teacher.press("Start the game"))
        kit.until(lambda view: view["play"])
    assert (teacher.table["hosting"], teacher.play["seat"], kit.view["hosting"]) == (True, None, False)


def test_when_the_host_has_gone_someone_else_can_start(person, impatient):
    jo, kit = Client(impatient), person("Kit", url=impatient)
    kit.sits_at(jo.hosts("enigma"))
    expect(kit.button("Start the game")).to_have_count(0)
    jo.socket.close()
    kit.until_answered(lambda: kit.press("Start the game"))
    assert kit.play


def test_a_latecomer_takes_the_seat_of_someone_who_left_and_the_host_ends_the_game(two, person):
    jo, kit = two
    jo.ask({"type": "bot", "level": "easy"})
    begin(jo)
    kit.catch_up(jo.table["length"])
    kit.from_menu("Leave the table")
    kit.sees("Today’s three")
    late = person("Max")
    late.visits(jo.table["code"])
    late.press("Join in")
    late.press("Take Kit’s seat")
    late.until_answered(
        lambda: (
            late.page.get_by_role("dialog", name="Take Kit’s seat").get_by_label("Your name").fill("Max")
            or late.press("Take the seat")
        )
    )
    jo.from_menu("End the game")
    late.sees("The game was ended early")


def test_two_tabs_both_stay_live_and_the_title_and_home_page_say_whose_turn_it_is(two):
    jo, kit = two
    second, home = kit.new_tab(), kit.new_tab()
    second.goto(kit.page.url)
    jo.catch_up(kit.table["length"])
    begin(jo, first=1)
    home.goto(kit.url)
    expect(home.locator(".game-row")).to_contain_text("Your turn")
    for tab in kit.page, second, home:
        expect(tab).to_have_title(re.compile("^● Your turn"))
    expect(jo.page).to_have_title("Enigma · Clew")


def test_the_countdown_ignores_the_devices_own_clock(person, server):
    jo, kit = Client(server.url), person("Kit")
    kit.page.clock.set_system_time("2001-01-01")
    kit.sits_at(jo.hosts("enigma"))
    with jo.socket:
        jo.starts(clock=300)
    expect(kit.page.get_by_role("timer")).to_have_text(re.compile(r"Jo has (5:00|4:\d\d)"))
