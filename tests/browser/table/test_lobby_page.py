"""The lobby: inviting, creatures, names and dialogs."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, heard
from tests.browser.people import PHONE, SMALL_PHONE, TV


def test_the_lobby_has_a_code_a_qr_code_and_a_local_link_that_is_copied_without_https(person):
    jo = person("Jo")
    jo.context.add_init_script("delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID")
    code = jo.hosts("Enigma")
    expect(jo.page.get_by_label("Invite link", exact=True)).to_have_value(
        f"{jo.url}{code}?key={jo.table['key']}"
    )
    expect(jo.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    jo.sees("works only on this computer")
    expect(jo.button("Let phones on this network in")).to_be_visible()
    jo.button("Copy link").click()
    jo.sees("Copied.")


def test_a_friend_gets_from_the_link_to_a_seat_with_a_name_and_one_tap(person):
    jo, kit = person("Jo"), person("Kit", device=PHONE)
    jo.opens("enigma")
    kit.page.goto(jo.page.get_by_label("Invite link", exact=True).input_value())
    expect(kit.page.get_by_label("Your name")).to_be_focused()
    assert_accessible(kit)
    kit.page.keyboard.type("Kit")
    kit.button("Sit down").tap()
    jo.sees("Kit")
    kit.catch_up(jo.table["length"])
    assert [seat["yours"] for seat in kit.table["seats"]] == [False, True]
    assert heard(jo) == ["Kit has joined."]


def test_a_player_chooses_one_of_forty_creatures_and_has_it_at_their_next_table(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.opens("enigma", {"type": "bot", "level": "easy"})
    jo.page.locator("button.seat").first.press("Enter")
    expect(jo.page.locator(".creature-picker button")).to_have_count(40)
    assert jo.page.evaluate(
        "[...document.querySelectorAll('.creature-picker use')].every((use) => use.getBBox().width)"
    )
    expect(jo.button("Fish")).to_be_disabled()
    assert_accessible(jo)
    jo.until_answered(lambda: jo.press("Seahorse"))
    jo.page.evaluate("localStorage.setItem('clew:name', '\"Jo\"')")
    jo.page.goto(jo.url)
    jo.press("Minotaur: Play with friends")
    jo.sees("Invite friends")
    assert jo.table["seats"][0]["creature"] == "seahorse"


def test_odd_and_long_names_stay_text_and_neither_collapse_nor_overprint(person):
    jo, tv = person("<b>Jo</b>", device=SMALL_PHONE), person("TV", device=TV)
    names = ["<b>Jo</b>", "مريم", *(letter * 20 for letter in "WMOQGDHNU")]
    tv.watches_on_tv(jo.opens("enigma", *({"type": "sit", "name": name} for name in names)))
    for screen in jo, tv:
        labels = screen.page.locator(".seats b")
        expect(labels).to_have_text(["<b>Jo</b>", "<b>Jo</b> 2", *names[1:]])
        assert labels.evaluate_all("(all) => all.every((b) => b.scrollWidth <= b.parentElement.clientWidth)")
        assert_accessible(screen)
    assert_fits(tv)
    assert jo.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("gap", [40, 600])
def test_a_double_tap_on_a_slow_link_adds_one_bot_and_one_person(person, gap):
    jo = person("Jo", device=PHONE)
    jo.opens("enigma")

    def taps_twice(name):
        with jo.stalled():
            jo.taps_twice(jo.button(name), gap)

    jo.until_answered(lambda: taps_twice("Add a bot"))
    jo.press("Add someone on this device")
    jo.page.get_by_label("Their name").fill("Gran")
    jo.until_answered(lambda: taps_twice("Add"))
    assert len(jo.table["seats"]) == 3


def test_a_double_tap_on_a_quick_link_adds_one_bot(person):
    jo = person("Jo")
    jo.opens("enigma")
    jo.until_answered(lambda: jo.taps_twice(jo.button("Add a bot"), 20))
    jo.ask({"type": "configure", "pace": "fast"})
    assert len(jo.table["seats"]) == 2


def test_a_dialog_has_its_error_in_front_and_back_closes_it_before_leaving_the_table(person):
    jo = person("Jo")
    jo.hosts("Enigma")
    jo.press("Add someone on this device")
    jo.type("Their name", " ")
    expect(jo.page.get_by_role("dialog").get_by_role("alert")).to_have_text("Type a name first.")
    jo.page.go_back()
    expect(jo.page.get_by_role("dialog")).to_have_count(0)
    jo.press("Rules")
    jo.press("Close")
    expect(jo.button("Rules")).to_be_focused()
    jo.page.evaluate("history.back()")
    jo.sees("Today’s three")


def test_a_reaction_reaches_the_others_and_is_not_logged(person):
    jo, kit = person("Jo"), person("Kit")
    kit.sits_at(jo.opens("enigma"))
    kit.press("React")
    kit.press("Applaud")
    expect(jo.page.get_by_role("log")).to_contain_text("Kit applauds.")
    assert jo.table["length"] == kit.table["length"] == 3
