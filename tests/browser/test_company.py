"""Playing among others: waiting, losing your board, the TV, packs and reactions."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.playing import two_at_a_table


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
