"""Your page, what you have made, and riddles beside a real board."""

import json

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, assert_large_controls
from tests.browser.people import SMALL_PHONE
from tests.mazes import EASY
from tests.server.clients import Client

CARDS = [
    {"question": "What has a neck?", "answer": "A bottle", "clues": ["It is glass.", "It has a cork."]},
    {"question": "Which is a bird?", "answer": "Wren", "choices": ["Cod", "Wren", "Elk", "Ant"]},
]


def test_an_empty_page_invites_a_game_and_a_finished_one_leads_to_its_review(person, server):
    jo, kit = person("Jo", device=SMALL_PHONE), Client(server.url)
    jo.page.goto(f"{server.url}you")
    expect(jo.button("Play Enigma against a bot")).to_be_visible()
    host = jo.client()
    kit.joins(host.hosts("enigma"), "<b>Kit")
    host.starts()
    kit.ask("resign", seat=host.view["seats"][1]["id"])
    for each in (host, kit):
        each.socket.close()
    jo.page.reload()
    assert_large_controls(jo, "Won 1, lost 0")
    assert_accessible(jo)
    jo.page.get_by_role("link", name="Enigma with <b>Kit").click()
    jo.sees("Enigma: review")


def test_a_kept_maze_is_opened_published_with_a_title_and_closed(person, server):
    jo, kit = person("Jo", device=SMALL_PHONE), person("Kit")
    plan = jo.client().http("POST", "api/minotaur/read", content=EASY.encode()).json()["plan"]
    jo.client().http("POST", "api/minotaur/kept", json={"plan": plan, "name": "The long way"})
    jo.page.goto(f"{server.url}make")
    assert_large_controls(jo, "The long way")
    assert_accessible(jo)
    jo.page.get_by_role("link", name="Open").click()
    expect(jo.button("Try it")).to_be_enabled()
    jo.page.goto(f"{server.url}make")
    jo.press("Publish")
    jo.type("Your name", "Jo")
    jo.press("Close the challenge")
    expect(jo.button("Reopen the challenge")).to_be_visible()
    kit.page.goto(jo.page.url)
    kit.sees("This challenge is closed")
    expect(kit.page.get_by_role("heading", name="The long way")).to_be_visible()
    expect(kit.button("Run it")).to_have_count(0)
    jo.page.get_by_role("link", name="See every run").click()
    expect(jo.page.get_by_role("img", name="The whole maze")).to_be_visible()
    assert_accessible(jo)
    kit.page.goto(jo.page.url)
    kit.sees("Only the maze’s designer can do that.")


def test_riddles_are_dealt_clue_by_clue_with_the_answer_covered(person, server):
    jo = person("Jo", device=SMALL_PHONE)
    key = jo.client().http("POST", "api/packs?name=Ours", content=json.dumps(CARDS)).json()["key"]
    jo.page.add_init_script("navigator.wakeLock.request = async (kind) => { window.keptAwake = kind; }")
    jo.page.goto(f"{server.url}riddles?pack={key}")
    card = jo.page.locator(".riddle-card")
    expect(card).to_be_visible()
    first, second = CARDS if "neck" in card.inner_text() else CARDS[::-1]
    for each in (first, second):
        expect(card).to_contain_text(each["question"])
        expect(card).not_to_contain_text("Answer:")
        for left in range(len(each.get("clues", [""])), 0, -1):
            jo.press(f"Clue ({left} left)")
        expect(card.locator(".riddle-slip, .struck")).to_have_count(2)
        jo.press("Show answer")
        expect(card).to_contain_text(f"Answer: {each['answer']}")
        assert_fits(jo)
        jo.press("Next")
    jo.sees("coming round again")
    jo.press("The riddle before")
    expect(card).to_contain_text(second["question"])
    jo.press("Roll")
    assert_large_controls(jo, "Roll again")
    assert_accessible(jo)
    assert jo.page.evaluate("window.keptAwake") == "screen"
    assert jo.client().http("GET", "api/tables").json() == []
