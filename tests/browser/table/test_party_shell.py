"""What a party has in either game: the lobby's offer, the step's clock, latecomers and the podium."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.people import SMALL_PHONE, TV
from tests.server.clients import Client


def guests_at(host, number):
    """So many more people, each a program that sits down and then waits."""
    guests = [Client(host.url) for _ in range(number)]
    for index, guest in enumerate(guests):
        guest.connect(host.table["code"])
        assert guest.ask("sit", name=f"Guest number {index + 1}")["type"] == "done"
    host.catch_up(guests[-1].view["length"])
    return guests


def test_four_people_are_offered_a_party_first_and_the_host_runs_its_clock(person):
    jo, kit = person("Jo", device=SMALL_PHONE), person("Kit", device=SMALL_PHONE)
    code = jo.opens("enigma", {"type": "configure", "clock": 600, "pace": "instant"})
    guests = guests_at(jo, 2)
    expect(jo.button("Start the game")).to_be_visible()
    guests += guests_at(jo, 1)
    jo.sees("everyone plays at once")
    assert_accessible(jo)
    jo.press("Start a party")
    expect(jo.page.get_by_role("timer")).to_contain_text("9:")
    expect(jo.button("End this step now")).to_be_disabled()

    kit.visits(code)
    kit.press("Join in")
    kit.type("Your name", "Kit")
    kit.sees("when the next round begins")
    jo.press("Pause")
    expect(kit.page.get_by_role("timer")).to_have_text("Paused")
    expect(kit.button("Go on")).to_have_count(0)
    assert_fits(jo)
    assert_accessible(jo)
    jo.press("Go on")
    expect(kit.page.get_by_role("timer")).to_contain_text("9:")


def test_forty_fit_the_tvs_lobby_and_its_podium_and_one_tap_starts_the_other_game(person, impatient):
    jo, tv = person("Jo", url=impatient, device=SMALL_PHONE), person("TV", url=impatient, device=TV)
    options = {"mode": "party", "rounds": 1}
    tv.watches_on_tv(jo.opens("enigma", {"type": "configure", "pace": "instant", "options": options}))
    guests = guests_at(jo, 39)
    expect(tv.page.locator(".seat")).to_have_count(40)
    assert_fits(tv)
    last, line = (tv.page.locator(each).last.bounding_box() for each in (".seat", ".tv-gathering > p"))
    assert last["y"] + last["height"] <= line["y"] + 1

    jo.ask({"type": "start"})
    for guest in guests:
        guest.socket.close()
    jo.press("Pass")
    jo.press("Stay")
    jo.sees("You came")
    for each in jo, tv:
        expect(each.page.locator(".podium li")).to_have_count(3)
        assert_fits(each)
    jo.press("Play Minotaur")
    jo.sees("Hand it in")
    assert jo.play["mode"] == "party"
