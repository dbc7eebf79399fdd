"""A party of Minotaur on phones and the TV, step by step."""

from random import Random

import msgspec
from playwright.sync_api import expect

from clew.games import GAMES
from clew.minotaur.party.view import View
from tests.browser.checks import assert_fit_and_accessible, assert_fits, heard
from tests.browser.minotaur.exploring import CORRIDOR, does, steps
from tests.browser.minotaur_party.heats import (
    PAUSE,
    RESUME,
    START,
    at,
    hands_in,
    party,
    runs_to_the_end,
    walks,
)
from tests.browser.people import SMALL_PHONE, TV, guest
from tests.serving import eventually

SMALL = {"width": 5, "height": 5, "house_rules": {"free_design": True}}


def test_everyone_draws_at_once_and_a_maze_can_be_taken_back(person, server):
    jo, tv = person("Jo", device=SMALL_PHONE), person("TV", device=TV)
    code = jo.opens("minotaur", party())
    others = [guest(server.url, code, name) for name in ("Kit", "W" * 20)]
    tv.watches_on_tv(code)
    jo.ask(START)
    jo.sees("Draw a maze for the others")
    tv.sees("3 are still drawing.")
    assert_fit_and_accessible(jo, tv)

    with jo.page.expect_request("**/generate") as asked:
        jo.press("Draw one for me")
    assert asked.value.post_data_json["level"] == "easy"
    jo.press("Hand it in")
    tv.sees("Jo is ready.")
    jo.sees("2 are still drawing.")
    assert_fit_and_accessible(jo)
    plan = jo.play["own_maze"]
    jo.press("Take it back")
    tv.sees("Jo is still drawing.")
    jo.press("Hand it in")
    jo.sees("Your maze is handed in")
    assert jo.play["own_maze"] == plan
    assert all(each.until(at("draw"))["play"]["own_maze"] is None for each in others)


def test_a_heat_is_run_on_a_phone_and_replayed_for_everyone(person, server):
    jo, tv = person("Jo", device=SMALL_PHONE), person("TV", device=TV)
    code = jo.opens("minotaur", party(dealt=True, heats=1, **SMALL))
    kit, host = guest(server.url, code, "Kit"), jo.program()
    tv.watches_on_tv(code)
    jo.ask(START, PAUSE)
    for screen in jo, tv:
        screen.sees("Heat 1 of 1Clew’s maze")
    assert_fit_and_accessible(jo, tv)

    jo.ask(RESUME)
    jo.sees("Turns count, not speed.")
    tv.sees("2 are still inside.")
    assert_fit_and_accessible(jo, tv)
    bot = GAMES["minotaur"].bot("hard", Random(0))
    while jo.play["actions"]:
        action = bot.choose(msgspec.convert(jo.play, View))
        if action.verb == "step":
            steps(jo, action.value)
        else:
            does(jo, lambda verb=action.verb: jo.press(verb.title()))
    jo.sees("1 is still inside.")
    expect(tv.page.locator(".sheet")).to_have_count(0)
    assert_fit_and_accessible(jo)

    runs_to_the_end(kit)
    host.until(at("replay"))
    host.ask("direct", verb="pause")
    for screen in jo, tv:
        expect(screen.page.locator(".replaying .runner")).to_have_count(2)
    assert_fit_and_accessible(jo, tv)
    assert any(line.startswith("You score") for line in heard(jo))
    gains = sorted(f"+{points}" for points in jo.play["replay"]["points"])
    host.ask("direct", verb="resume")
    shown = "() => [...document.querySelectorAll('.ranking-gain')].map((each) => each.textContent).sort()"
    tv.page.wait_for_function(f"(gains) => ({shown})().join() === gains.join()", arg=gains)
    expect(jo.page.locator(".heat-ending .runner")).to_have_count(2)
    assert_fit_and_accessible(jo)


def test_the_designer_watches_and_a_maze_that_is_left_out_becomes_a_challenge(person, server):
    people = [person(name, device=SMALL_PHONE) for name in ("Jo", "Kit")]
    code = people[0].opens("minotaur", party("instant", heats=1, **SMALL))
    people[1].sits_at(code)
    programs = [*(each.program() for each in people), guest(server.url, code, "Al")]
    people[0].ask(START)
    for each in programs:
        hands_in(each, CORRIDOR)
    [designer] = programs[0].until(at("heat"))["play"]["designers"]
    if designer == 2:  # The lot fell on the player with no browser, who now gets one.
        people.append(person("Al", device=SMALL_PHONE))
        cookie = programs[2].cookie["cookie"].removeprefix("clew=")
        people[2].context.add_cookies([{"name": "clew", "value": cookie, "url": server.url}])
        people[2].visits(code)
    people[designer].sees("Only you can see the whole maze.")
    expect(people[designer].page.locator(".heat-maze .runner")).to_have_count(2)
    assert_fit_and_accessible(people[designer])

    seat = 1 if designer == 0 else 0
    walks(programs[seat], "WNN")
    people[seat].sees("Minotaur!")
    assert_fits(people[seat])
    does(people[seat], lambda: people[seat].press("Fight"))
    roll = people[seat].play["last_fight"]
    eventually(lambda: any(line.startswith(f"You rolled {roll} and got") for line in heard(people[seat])))
    programs[seat] = people[seat].program()
    runs_to_the_end(programs[seat])
    people[seat].press("Share your maze as a challenge")
    link = people[seat].page.get_by_role("dialog").get_by_role("textbox").input_value()
    assert people[seat].page.url == server.url + code
    people[designer].page.goto(link)
    people[designer].sees(f"A Minotaur challenge{people[seat].name}’s maze")


def test_forty_fit_on_the_tv_and_on_the_phone_of_a_latecomer(person, server):
    jo, tv, late = person("Jo"), person("TV", device=TV), person("Late", device=SMALL_PHONE)
    code = jo.opens("minotaur", party("instant", dealt=True, **SMALL))
    guests = [guest(server.url, code, f"Guest {number}") for number in range(38)]
    jo.ask(START)
    tv.watches_on_tv(code)
    late.visits(code)
    late.sees("39 are still inside.")
    late.ask({"type": "sit", "name": "Late"})
    late.sees("You have a seat.")
    for screen in tv, late:
        expect(screen.page.locator(".crowd li")).to_have_count(39)
        assert_fits(screen)
        assert screen.page.locator(".crowd .creature").first.bounding_box()["height"] >= 24
    for each in guests:
        each.socket.close()
