"""The review of a party's record."""

import json

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from clew.games import GAMES
from clew.lab.simulation import simulate
from tests.browser.checks import assert_accessible
from tests.browser.people import SMALL_PHONE
from tests.browser.review.steps import assert_first_screen_has_it_all, picks
from tests.records import enigma_party, minotaur_party

NAMES = {"names": ["Jo", "Kit", "Max", "Gran"]}


@pytest.fixture
def opens(person):
    def open_record(data):
        jo = person("Jo", device=SMALL_PHONE)
        jo.page.goto(jo.url + "review")
        picks(jo, data if isinstance(data, bytes) else json.dumps(data).encode())
        jo.sees("Step 0 of")
        return jo

    return open_record


def caption(person):
    return expect(person.page.locator(".replay-caption"))


def follows(person, name):
    person.page.get_by_label("Follow", exact=True).select_option(label=name)


@pytest.mark.parametrize(("game", "options"), [("enigma", {"rows": 7}), ("minotaur", {"heats": 2})])
def test_a_review_of_forty_fits_a_small_phone_and_places_everyone(opens, game, options):
    record = next(simulate(GAMES[game], ["random"] * 40, 1, 3, {"mode": "party", **options})).record
    names = [f"{seat:02}" + "W" * 18 for seat in range(40)]
    jo, places = opens(replace(record, names=names).to_json()), record.replay().outcome.places
    rows = jo.page.locator(".party-standings tbody button")
    expect(rows).to_contain_text(sorted(names, key=lambda name: places[names.index(name)]))
    expect(jo.page.locator(".timeline-seat")).to_have_count(5)
    rows.last.tap()
    expect(jo.page.locator(".timeline-seat")).to_have_count(6)
    jo.press("To the end")
    expect(jo.page.locator(".following-bar b")).to_contain_text(str(max(places)))
    jo.press("Back")
    assert_first_screen_has_it_all(jo)
    assert_accessible(jo)


def test_a_round_of_enigma_is_told_for_whoever_is_followed(opens):
    riddle = "0 right 900", "1 wrong", "2 wrong", "0 swap 2", "0 rob 2"
    moves = [f"{seat} {move}" for seat in range(3) for move in ("roll 4", "stay")]
    jo = opens(enigma_party(*riddle, *moves, "3 join", "0 time") | NAMES)
    jo.press("Forward")
    caption(jo).to_contain_text("Round 1: the riddle is solved by 1 of 3. Jo solves it.")
    jo.press("Forward")
    caption(jo).to_contain_text(" from Max.")
    follows(jo, "Max")
    caption(jo).to_contain_text("Jo robs Max, who is left with")
    jo.press("Forward")
    caption(jo).to_contain_text("Max rolls 4 and stays.")
    follows(jo, "Gran")
    caption(jo).to_contain_text("Gran has not joined yet.")
    jo.press("To the end")
    caption(jo).to_contain_text("Time is called. Jo won.")


def test_a_heat_is_told_turn_by_turn_and_a_shared_win_names_all(opens):
    heat = "0 roll 1", "0 step E", "1 roll 1", "1 step N", "1 time", "2 roll 1", "2 step E", "0 next"
    record = minotaur_party(*heat, *heat) | NAMES
    record["setup"]["mazes"] *= 2
    jo = opens(record)
    jo.sees("Jo and Max shared the win.")
    jo.press("Forward")
    caption(jo).to_contain_text(
        "Heat 1, turn 1: the maze still holds 1 runner. Jo found the treasure in 1 turn."
    )
    jo.press("Forward")
    caption(jo).to_contain_text("Heat 1 is over: 2 of 3 found the treasure. Jo scores 100 points.")
    jo.press("Heat 2: one of Clew’s mazes")
    jo.sees("Step 3 of 5")
    expect(jo.page.get_by_role("img", name="The maze of heat 2")).to_be_visible()
