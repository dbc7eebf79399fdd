"""A party of Enigma on phones and the TV."""

from random import Random

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fit_and_accessible, assert_fits, heard
from tests.browser.enigma.steps import answer_to, name_of, takes
from tests.browser.enigma_party.steps import goes_on, guesses, holds_the_reveal, reach, start, take_a_step
from tests.browser.moments import has_seen, turns_motion_on
from tests.browser.people import PHONE, SMALL_PHONE, TV
from tests.browser.playing import next_to_act


def test_a_round_goes_from_the_riddle_through_a_robbery_to_the_hop(person):
    jo, kit, tv = person("Jo", device=SMALL_PHONE), person("Kit", device=SMALL_PHONE), person("TV", device=TV)
    tv.watches_on_tv(start(jo, kit))
    guesses(jo, "qwxz")
    expect(tv.page.locator(".guessers .guessed")).to_have_count(1)
    assert "qwxz" not in tv.text() + kit.text()
    assert_fit_and_accessible(kit, tv)

    answer = answer_to(kit.play["riddle"]["question"])
    holds_the_reveal(jo, lambda: guesses(kit, "zxwq"))
    tv.sees("Nobody got it!")
    jo.page.get_by_role("button", name="qwxz").press("Enter")
    expect(tv.page.locator(".guess.right")).to_contain_text("The host’s call")
    jo.sees("Right!")
    expect(kit.page.locator("button.guess")).to_have_count(0)
    assert f"The answer was “{answer}”." in heard(kit)
    assert_fit_and_accessible(jo, tv)

    goes_on(jo)
    reach("swap", jo, kit)
    kit.sees("One may take yours!")
    assert_fit_and_accessible(jo)
    takes(jo, 1)
    kit.sees(f"Jo took {name_of(kit, 1)}!")
    assert_fit_and_accessible(kit, tv)

    square = next(action["value"] for action in kit.play["actions"] if action["verb"] == "move")
    kit.press(f"Go to {square}")
    kit.sees(f"You hop to {square} once everyone has chosen.")
    expect(tv.page.locator('.board-piece[data-square="A7"]')).to_have_count(2)
    jo.press("Stay")
    kit.sees("Round 2")
    assert f"You moved to {square}." in heard(kit)


def test_a_host_who_does_not_play_hides_wrong_guesses_and_calls_time(person):
    host, kit, ada = person("Teacher"), person("Kit", device=PHONE), person("Ada", device=PHONE)
    code = start(host, kit, ada, plays=False, levels={"Ada": "children"}, play_on=True)
    ada.sees("This riddle is just for you")
    reach("riddle", host)
    assert ada.play["riddle"]["question"] not in host.text()
    ada.press("Clue, but no move")
    ada.sees("Clue:")
    guesses(kit, "qwxz")
    holds_the_reveal(host, lambda: ada.press("Pass"))
    ada.sees("qwxz")
    host.page.get_by_label("Only the host sees wrong guesses").press("Space")
    ada.sees("Other guesses")
    assert "qwxz" not in ada.text()
    host.sees("qwxz")

    late = person("Lu", device=SMALL_PHONE)
    late.visits(code)
    late.ask({"type": "sit", "name": "Lu"})
    goes_on(host)
    reach("move", late, host)
    expect(late.page.locator(".all-boards .board")).to_have_count(6)
    assert_fit_and_accessible(late, host)
    for each in kit, ada:
        each.press("Stay")
    guesses(late)

    host.press("Call time")
    host.page.get_by_role("dialog").get_by_role("button", name="Call time").press("Enter")
    kit.sees("The host called time.")


def test_a_race_of_forty_shows_the_leaders_and_ones_own_place(person):
    jo, tv = person("Jo", device=SMALL_PHONE), person("TV", device=TV)
    tv.watches_on_tv(start(jo, bots=39, rounds=1))
    guesses(jo, "qwxz")
    reach("move", jo, tv)
    tv.sees("35 more")
    expect(jo.page.locator(".place-button")).to_contain_text(" of 40")
    for each in jo, tv:
        assert_fits(each)
    jo.page.locator(".place-button").press("Enter")
    expect(jo.page.get_by_role("dialog").locator(".leaders li")).to_have_count(40)
    jo.press("Close")
    jo.press("Stay")
    tv.sees("Nobody got out in 1 round")


def test_a_party_is_played_to_the_door_with_motion_on(person):
    jo, rng = person("Jo", device=PHONE), Random(0)
    start(jo, bots=2, rows=7)
    turns_motion_on(jo)
    while not next_to_act([jo]).play["outcome"]:
        jo.until_answered(lambda: take_a_step(jo, rng))
    jo.sees("The shortest")
    for moment in "hop", "door":
        has_seen(jo, moment)


def test_only_the_host_sets_a_partys_options(person):
    jo, kit = person("Jo"), person("Kit", device=SMALL_PHONE)
    kit.sits_at(jo.opens("enigma", {"type": "configure", "options": {"mode": "party"}}))
    jo.catch_up(kit.table["length"])
    jo.choose("Most rounds", "10")
    jo.page.get_by_text("Give someone their own riddles").press("Enter")
    jo.sees("Riddles for Kit")
    jo.choose("Riddles for Kit", "Children")
    assert jo.table["lobby"]["options"]["rounds"] == 10
    assert jo.table["lobby"]["preview"]["levels"] == [None, "children"]
    assert_accessible(jo)
    for fold in "More options", "Give someone their own riddles":
        kit.page.get_by_text(fold).press("Enter")
    expect(kit.page.get_by_label("Riddles for Kit")).to_be_disabled()
