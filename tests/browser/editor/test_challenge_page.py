"""Trying a maze, publishing it, and a challenge's page."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.editor.drawing import pastes
from tests.browser.people import SMALL_PHONE
from tests.mazes import EASY
from tests.server.clients import Client
from tests.server.keeping.test_challenges import begins, finishes
from tests.serving import eventually

LONG = "W" * 20


def runs_to_the_end(person):
    person.catch_up(1)
    runner = person.client()
    runner.connect(person.table["code"])
    finishes(runner)
    runner.socket.close()
    person.page.get_by_role("link", name="Continue").press("Enter")


def test_a_designer_tries_their_maze_and_comes_back_to_it(designer):
    pastes(designer, EASY)
    designer.press("Try it")
    runs_to_the_end(designer)
    designer.sees("meets every rule")


def test_a_challenge_is_published_run_listed_and_watched(designer, person):
    kit = person("Kit", device=SMALL_PHONE)
    pastes(designer, EASY)
    designer.press("Publish as a challenge")
    designer.type("Your name", "Jo")
    designer.sees("Nobody has run it yet")
    assert_accessible(designer)
    kit.page.goto(designer.page.url)
    kit.sees("Jo’s maze")
    kit.type("Your name", "Kit")
    runs_to_the_end(kit)
    expect(kit.page.get_by_label("Your result")).to_have_value(
        re.compile(r"Jo’s maze.*\(par \d+\).*challenge\?id=")
    )
    assert_accessible(kit)
    designer.page.get_by_role("link", name="Watch Kit").press("Enter")
    designer.catch_up(1)
    assert designer.play["outcome"]


def test_a_double_tap_on_a_slow_link_and_a_lost_answer_publish_one_challenge(designer):
    pastes(designer, EASY)
    designer.press("Publish as a challenge")
    held = []
    designer.page.route("**/api/challenges", lambda route: held.append(route))
    designer.page.get_by_label("Your name").fill("Jo")
    for _ in range(2):
        designer.press("Publish")
    eventually(lambda: designer.text() and held)
    held[0].fetch()
    held[0].abort()
    designer.sees("cannot be reached")
    assert len(held) == 1
    designer.page.unroute("**/api/challenges")
    designer.press("Publish")
    designer.sees("Nobody has run it yet")
    assert len(designer.client().http("GET", "api/challenges").json()) == 1


def test_the_board_says_whether_an_unfinished_run_is_live_left_or_resigned(person, server):
    jo = person("Jo", device=SMALL_PHONE)
    plan = jo.client().http("POST", "api/minotaur/read", content=EASY).json()["plan"]
    challenge = jo.client().http("POST", "api/challenges", json={"plan": plan, "name": LONG}).json()["id"]
    runners = {name: Client(server.url) for name in ("Ann", "Bo", LONG)}
    for name, runner in runners.items():
        begins(runner, f"api/challenges/{challenge}", name)
        runner.act("roll")
    runners["Bo"].socket.close()
    runners[LONG].ask("resign", seat=0)
    jo.page.goto(f"{jo.url}challenge?id={challenge}")
    for name, state in ("Ann", "In the maze now"), ("Bo", "Left on turn 1"), (LONG, "Resigned on turn 1"):
        row = jo.page.locator(".attempts li", has=jo.page.get_by_text(name, exact=True))
        expect(row).to_contain_text(state)
        assert row.locator("b").bounding_box()["width"] > 150
    assert jo.page.evaluate("document.scrollingElement.scrollWidth") == SMALL_PHONE["viewport"]["width"]
    for runner in runners.values():
        runner.socket.close()


def test_the_daily_maze_can_be_left_and_carried_on_and_a_wrong_link_says_so(person):
    jo = person("Jo")
    jo.page.goto(jo.url + "challenge")
    jo.sees("The daily maze")
    jo.type("Your name", "Jo")
    jo.catch_up(1)
    first = jo.page.url
    jo.page.goto(jo.url + "challenge")
    jo.press("Carry on")
    expect(jo.page).to_have_url(first)
    jo.page.goto(jo.url + "challenge?id=nope")
    jo.sees("There is no challenge at that link.")
