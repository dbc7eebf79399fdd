"""Playing among others: waiting, losing your board, the TV, packs and reactions."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.playing import hand_in_a_generated_maze, two_at_a_table


@pytest.fixture
def three(person):
    """Jo's turn. Kit is next and reads Jo's riddles, and Max waits."""
    jo, kit = two_at_a_table(person, "Enigma")
    max_ = person("Max", device=PHONE)
    max_.joins(jo.table["code"])
    jo.starts()
    return jo, kit, max_


def test_a_reaction_reaches_the_others_and_is_not_logged(three):
    jo, kit, _ = three
    length = jo.table["length"]
    kit.press("Applaud")
    expect(jo.page.get_by_role("log")).to_contain_text("Kit: Applaud")
    assert jo.table["length"] == length


def test_a_spectator_has_no_secret_in_frames_or_markup_until_the_end_shows_both_mazes(person):
    jo, kit = two_at_a_table(person, "Minotaur")
    jo.starts()
    for each in jo, kit:
        hand_in_a_generated_maze(each)
    watcher = person("Gran")
    watcher.page.goto(jo.page.url)
    watcher.sees("You are watching")
    hidden = watcher.page.locator("main .finish, main .minotaur, main .unfound")
    expect(hidden).to_have_count(0)
    assert not any('"walls"' in frame for frame in watcher.frames)
    kit.from_menu("Resign")
    for each in jo, watcher:
        expect(each.page.locator("main .finish")).to_have_count(2)
