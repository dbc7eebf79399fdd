"""Joining a second browser, signing one out, and coming back at a new address."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.people import SMALL_PHONE


def shown_code(person):
    return person.page.locator(".join-code").text_content()


def test_a_typed_code_brings_a_seat_to_a_second_browser_which_signs_the_first_out(person):
    phone, laptop = person("Jo", device=SMALL_PHONE), person("Jo")
    asked = []
    for each in phone, laptop:
        each.page.on("request", lambda request: asked.append(request.url))
    table = phone.opens("enigma")
    phone.page.goto(phone.url + "me")
    phone.press("Add a device")
    code = shown_code(phone)
    assert_accessible(phone)
    laptop.page.goto(laptop.url)
    laptop.type("Table code", code.lower())
    laptop.sees("Is this code your own?")
    assert laptop.client().http("GET", "api/tables").json() == []
    laptop.press("Yes, join")
    expect(laptop.page.locator(".game-row")).to_have_attribute("href", table)
    phone.sees("Your other device has joined.")
    assert not any(code[:4] in address.upper().replace(table, "") for address in asked)

    phone.visits(table)
    laptop.page.get_by_role("link", name="Your devices").press("Enter")
    laptop.page.locator(".devices li", has_text="Last seen").get_by_role("button").press("Enter")
    laptop.press("Sign out")
    phone.sees("This device was signed out")


def test_a_recovery_link_from_an_old_address_gives_a_seat_back_at_the_table(person):
    before, after = person("Jo"), person("Jo", device=SMALL_PHONE)
    table = before.opens("enigma")
    before.page.goto(before.url + "me")
    before.press("Make a recovery link")
    after.visits(table)
    after.page.get_by_text("Already playing").press("Enter")
    after.type("Device code or recovery link", f"https://old-name.example/me#{shown_code(before)}")
    after.press("Yes, join")
    after.sees("Invite friends")
    assert [seat["yours"] for seat in after.table["seats"]] == [True]
