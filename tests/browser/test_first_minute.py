import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE


@pytest.mark.parametrize("game", ["Enigma", "Minotaur"])
def test_one_tap_starts_a_short_game_against_a_bot_with_nothing_to_draw(person, game):
    jo = person("Jo", device=PHONE)
    jo.page.goto(jo.url)
    jo.button(f"{game}: Play a bot now").tap()
    expect(jo.button("Roll")).to_be_visible()
    assert [bool(seat["bot"]) for seat in jo.table["seats"]] == [False, True]
    assert jo.play.get("rows", jo.play.get("height")) <= 7


def test_a_friend_gets_from_the_link_to_a_seat_with_a_name_and_one_tap(person):
    jo, kit = person("Jo"), person("Kit", device=PHONE)
    jo.hosts("Enigma")
    kit.page.goto(jo.page.get_by_label("Invite link").input_value())
    expect(kit.page.get_by_label("Your name")).to_be_focused()
    kit.page.keyboard.type("Kit")
    kit.button("Sit down").tap()
    jo.sees("Kit")


def test_a_kit_for_a_class_is_downloaded_from_the_home_page(person):
    jo = person("Jo")
    jo.page.goto(jo.url)
    jo.press("Play on paper")
    jo.press("Minotaur")
    jo.page.get_by_label("Ready-made mazes").select_option(label="2")
    with jo.page.expect_download() as download:
        jo.press("Download the PDF")
    assert download.value.path().read_bytes().startswith(b"%PDF")
