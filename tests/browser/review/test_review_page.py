"""The review of a table's game or of a record file."""

import json
import re

import msgspec
import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from clew.enigma.boards.sets import shipped_set
from clew.games import GAMES, read_record
from clew.lab.simulation import simulate
from tests.browser.checks import assert_accessible
from tests.browser.people import SMALL_PHONE
from tests.browser.review.steps import assert_first_screen_has_it_all, picks


def played(game, bots):
    return next(iter(simulate(GAMES[game], bots, 1, seed=3))).record


@pytest.fixture
def opens(person):
    def open_record(record, **options):
        jo = person("Jo", **{"device": SMALL_PHONE, **options})
        jo.page.goto(jo.url + "review")
        picks(jo, record.to_json())
        jo.sees(f"Step 0 of {len(record.events):,}")
        return jo

    return open_record


def account_in_tenths(person):
    figures = person.page.locator(".account td:last-child").all_text_contents()
    return [round(10 * float(figure.rstrip("%"))) for figure in figures]


def test_a_two_player_review_charts_the_chances_and_names_the_costliest_choices(opens):
    record = played("enigma", ["greedy", "random"])
    jo = opens(record)
    jo.sees("The chance of winning")
    jo.sees("solve 60% of riddles")
    jo.button(re.compile("It was better to")).last.tap()
    expect(jo.page.locator(".replay-caption")).to_contain_text("It was better to")
    expect(jo.page.locator(".replay-picture")).to_be_in_viewport(ratio=0.99)
    jo.press("To the end")
    winner = record.names[record.replay().outcome.winners[0]]
    expect(jo.page.locator(".replay-caption")).to_contain_text(f"{winner} won.")
    for name in record.names:
        jo.page.get_by_role("radio", name=name).check()
        jo.sees(f"{name}’s chance of winning")
        start, *parts, end = account_in_tenths(jo)
        assert (len(parts), start + sum(parts), end) == (4, end, 1000 * (name == winner))
        assert min(parts) < 0
    assert_first_screen_has_it_all(jo)
    assert_accessible(jo)


def test_a_review_of_twelve_accounts_for_the_turns_of_each(opens):
    names = [letter * 20 for letter in "WMABCDEFGHIJ"]
    record = replace(played("enigma", ["greedy"] * 12), names=names)
    jo = opens(record)
    jo.sees("Expected turns to go")
    for name in names:
        jo.page.get_by_role("radio", name=name).check()
        jo.sees(f"{name}’s turns to go")
        start, *parts, end = account_in_tenths(jo)
        assert start + sum(parts) == end
    creatures = jo.page.locator(".account-seats use").evaluate_all(
        "(all) => all.map((use) => use.href.baseVal)"
    )
    assert len(set(creatures)) == 12
    swap = next(number for number, event in enumerate(record.events) if "swap" in event)
    jo.page.get_by_label("Step", exact=True).fill(str(swap + 1))
    expect(jo.page.locator(".replay-caption")).to_contain_text(" takes ")
    assert_first_screen_has_it_all(jo)
    assert_accessible(jo)


def test_a_minotaur_review_shows_the_position_after_any_step_and_every_roll(opens):
    record = played("minotaur", ["random", "explorer"])
    jo, positions = opens(record), list(record.positions())
    for step in range(1, 31):
        jo.page.keyboard.press("ArrowRight")
        if step in (7, 30):
            jo.sees(f"Step {step} of")
            for run, maze in zip(positions[step].runs, jo.page.locator("svg.sheet").all(), strict=True):
                assert f" is on {run.square}," in maze.get_attribute("aria-label")
    expect(jo.page.locator(".shortest")).to_have_count(2)
    jo.page.get_by_text("Every roll").press("Enter")
    jo.sees("In order " + " ".join(event[-1] for event in record.events if event.startswith("1 roll")))
    assert_first_screen_has_it_all(jo)
    assert_accessible(jo)


def test_a_record_that_stops_short_says_so_and_plays_to_its_end_or_goes_where_the_chart_is_tapped(opens):
    record = played("minotaur", ["explorer", "explorer"])
    jo = opens(replace(record, events=record.events[:4]), reduced_motion="no-preference")
    jo.sees("ended early: its record stops before the end")
    jo.press("Play")
    jo.sees("Step 4 of 4")
    expect(jo.button("Play")).to_be_focused()
    jo.page.locator(".timeline-plot").tap()
    jo.sees("Step 2 of 4")
    jo.taps_twice(jo.button("Back"), 50)
    jo.sees("Step 0 of 4")


def test_a_tables_review_has_its_creatures_says_that_it_was_ended_early_and_gives_the_record(person):
    jo = person("Jo")
    options = {"type": "configure", "options": {"rows": 8}}
    code = jo.opens(
        "enigma", {"type": "sit", "name": "Gran", "creature": "whale"}, options, {"type": "start"}
    )
    roll = next(action for action in jo.play["actions"] if action["verb"] == "roll")
    jo.ask({"type": "act", "prompt": jo.table["prompts"][roll["seat"]], "action": roll}, {"type": "stop"})
    jo.page.get_by_role("link", name="Review").press("Enter")
    jo.sees("The game was ended early, with no result.")
    expect(jo.page.locator(".timeline use[href='#creature-whale']")).to_have_count(1)
    with jo.page.expect_download() as download:
        jo.press("Download the record")
    record = read_record(download.value.path().read_bytes())
    assert (record.setup["rows"], len(record.events), record.stopped) == (8, 1, True)

    jo.page.route("**/api/review", lambda route: route.abort(), times=1)
    jo.page.reload()
    jo.sees("Clew cannot be reached")
    jo.press("Try again")
    jo.sees("Step 0 of 1")
    jo.page.get_by_role("link", name="Back to the table").press("Enter")
    expect(jo.page).to_have_url(re.compile(rf"/{code}\?key="))


def test_a_wrong_file_or_a_pruned_table_is_explained_in_a_players_words(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.page.goto(jo.url + "review?table=BCDF&game=3")
    jo.sees("This table has been cleared away")
    assert_accessible(jo)
    record = played("minotaur", ["explorer", "explorer"])
    for name, data, words in [
        ("cat.png", b"\x89PNG\r\n\x1a\n\0\0", "“cat.png” is not a game record. Pick a file that you saved"),
        ("boards.json", msgspec.json.encode(shipped_set(9)), "“boards.json” is not a game record"),
        ("edited.json", replace(record, events=("0 fly",)).to_json(), "This record is damaged"),
        ("newer.json", json.dumps({"format": 2}).encode(), "may come from a newer one"),
    ]:
        picks(jo, data, name)
        expect(jo.page.get_by_role("alert")).to_contain_text(words)
    picks(jo, record.to_json())
    jo.sees("Step 0 of")
    picks(jo, b"", "empty.json")
    jo.sees("“empty.json” is not a game record")
    jo.sees("Step 0 of")
