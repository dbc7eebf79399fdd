"""A host's own riddles: pasting, dropping, previewing, keeping and removing them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.people import SMALL_PHONE

PASTED = "Question,Answer\nHow many months hold 28 days?,12\nWhat is missing here?,"
OWN = "Bring your own riddles"


@pytest.fixture
def jo(person):
    host = person("Jo", device=SMALL_PHONE)
    host.stops_long_timers()
    host.opens("enigma")
    return host


def keeps(person, name, cards):
    rows = "".join(f"What is riddle {number}?,a cat\n" for number in range(cards))
    person.client().http("POST", f"api/packs?name={name}", content=f"question,answer\n{rows}")


def pack_in_play(person):
    person.sees("Invite friends")
    return person.table["lobby"]["options"]["riddles"]["pack"]


def test_pasted_riddles_outlast_their_preview_and_are_played_and_kept_for_the_next_table(jo):
    jo.press(OWN)
    jo.page.get_by_label("Or paste riddles").fill(PASTED)
    jo.press("Read what I pasted")
    jo.sees("1 riddle found, 1 skipped")
    jo.sees("Line 3: no answer")
    jo.sees("How many months hold 28 days? 12")
    assert_accessible(jo)
    jo.press("Back")
    expect(jo.page.get_by_label("Or paste riddles")).to_have_value(PASTED)
    jo.page.get_by_label("Or paste riddles").fill(PASTED + "an answer")
    jo.press("Read what I pasted")
    jo.until_answered(lambda: jo.press("Play these"))
    assert pack_in_play(jo)["cards"] == 2
    expect(jo.button("Family")).to_have_count(0)
    jo.until_answered(jo.page.get_by_label("Mix with Clew’s riddles").click)
    expect(jo.button("Family")).to_be_visible()
    assert_accessible(jo)
    jo.until_answered(lambda: jo.press("Put away"))
    assert pack_in_play(jo) is None

    jo.opens("enigma")
    jo.press(OWN)
    expect(jo.page.get_by_label("Or paste riddles")).to_have_value(PASTED + "an answer")
    jo.until_answered(lambda: jo.press(re.compile("^Pasted riddles")))
    assert pack_in_play(jo)["cards"] == 2


def test_a_dropped_file_with_unclear_columns_lets_the_host_choose(jo):
    dropped = jo.page.evaluate_handle(
        """() => {
            const data = new DataTransfer();
            data.items.add(new File(["red,rouge\\nblue,bleu\\ngreen,vert"], "colours.csv"));
            return data;
        }"""
    )
    jo.page.locator("main").dispatch_event("drop", {"dataTransfer": dropped})
    jo.sees("cannot tell which columns")
    jo.page.get_by_label("Riddles are in").select_option(index=1)
    jo.sees("rouge red")
    jo.until_answered(lambda: jo.press("Play these"))
    assert (pack_in_play(jo)["name"], pack_in_play(jo)["cards"]) == ("colours.csv", 3)


def test_the_newer_of_two_packs_of_one_name_is_marked_and_removing_one_can_be_undone(jo):
    keeps(jo, "quiz.csv", 2)
    keeps(jo, "quiz.csv", 3)
    jo.press(OWN)
    listed = [re.compile(r"quiz.csvNewest3 riddles, added .*\d:\d\d"), re.compile("quiz.csv2 riddles, added")]
    expect(jo.page.locator(".kept-pack")).to_have_text(listed)
    jo.button("Rename, export, share or remove quiz.csv").last.press("Enter")
    jo.press("Remove quiz.csv")
    expect(jo.page.locator(".kept-pack")).to_have_count(1)
    assert_accessible(jo)
    jo.button("Undo").tap()
    expect(jo.page.locator(".kept-pack")).to_have_text(listed)

    jo.page.goto(jo.url)
    jo.press(re.compile("[Pp]rint|[Pp]aper"))
    expect(jo.page.get_by_label("Riddles").locator("option")).to_have_text(
        ["Clew’s own", re.compile(r"quiz.csv \(newest\), .*\d:\d\d"), re.compile(r"quiz.csv, .*\d:\d\d")]
    )


def test_a_file_that_cannot_be_read_is_refused_with_the_cause(jo):
    jo.press(OWN)
    picker = jo.page.get_by_label("Choose a file")
    picker.set_input_files({"name": "quiz.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7\n"})
    expect(jo.page.get_by_role("alert")).to_contain_text("This is a PDF")


def test_a_double_tap_on_a_slow_link_plays_a_pack_once(jo):
    keeps(jo, "quiz.csv", 2)
    jo.press(OWN)
    before = jo.table["length"]
    with jo.stalled():
        jo.taps_twice(jo.page.locator(".kept-pack"), 400)
    jo.catch_up(before + 1)
    assert (jo.table["length"], pack_in_play(jo)["name"]) == (before + 1, "quiz.csv")
