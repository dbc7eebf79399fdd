"""Playing among others: waiting, losing your board, the TV, packs and reactions."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.playing import answer_to, hand_in_a_generated_maze, two_at_a_table


@pytest.fixture
def three(person):
    """Jo's turn. Kit is next and reads Jo's riddles, and Max waits."""
    jo, kit = two_at_a_table(person, "Enigma")
    max_ = person("Max", device=PHONE)
    max_.joins(jo.table["code"])
    jo.starts()
    return jo, kit, max_


def test_someone_who_waits_guesses_privately_for_a_side_score_shown_at_the_end(three):
    jo, kit, max_ = three
    kit.sees("You are next")
    jo.until_answered(lambda: jo.press("Ask for a riddle"))
    max_.type("Your own guess", answer_to(jo.play["riddle"]["question"]))
    max_.sees("locked in")
    jo.press("Give up")
    max_.sees("1 of 1 right")
    kit.sees("Your turn")
    assert "Side score" not in kit.text()
    jo.from_menu("End the game")
    kit.sees("Max1 of 1 right")


def test_losing_your_board_is_shown_across_it_and_announced_once(three):
    jo, _, max_ = three
    jo.until_answered(lambda: jo.press("Ask for a riddle"))
    jo.type("Your answer", answer_to(jo.play["riddle"]["question"]))
    board = jo.play["boards"][2]["name"]
    jo.page.locator(".now .tile", has_text=board).press("Enter")
    jo.press(f"Take {board}")
    expect(max_.page.locator(".hero .theft")).to_contain_text(f"Jo took {board}!")
    jo.until_answered(lambda: jo.press("Roll"))
    max_.catch_up(jo.table["length"])
    assert max_.page.get_by_role("log").text_content().count(f"Jo took {board} from you.") == 1


def test_a_reaction_reaches_the_others_and_is_not_logged(three):
    jo, kit, _ = three
    length = jo.table["length"]
    kit.press("Applaud")
    expect(jo.page.get_by_role("log")).to_contain_text("Kit: Applaud")
    assert jo.table["length"] == length


def test_a_blind_player_has_their_track_and_the_other_boards_read_out(three):
    jo, _, _ = three
    log = jo.page.get_by_role("log")
    jo.press("Read my track")
    expect(log).to_contain_text("You are on A7, heading for M7.")
    jo.press("Read the other boards")
    expect(log).to_contain_text(f"{jo.play['boards'][2]['name']}, ")


def test_a_tv_in_the_readers_own_browser_shows_the_riddle_and_every_board_but_no_answer(three):
    jo, kit, _ = three
    kit.page.goto(f"{kit.page.url}?tv")
    kit.sees(jo.table["code"])
    kit.frames.clear()
    jo.until_answered(lambda: jo.press("Ask for a riddle"))
    kit.sees(jo.play["riddle"]["question"])
    expect(kit.page.locator(".gallery .board")).to_have_count(3)
    expect(kit.page.get_by_alt_text("QR code")).to_be_visible()
    assert not any('"answer"' in frame for frame in kit.frames)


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


def test_with_motion_on_bots_are_hurried_and_no_animation_holds_up_a_tap(person):
    jo = person("Jo", reduced_motion="no-preference")
    jo.hosts("Enigma")
    for _ in range(5):
        jo.adds_bot()
    jo.choose("Who goes first", "Jo")
    jo.press("Start the game")
    jo.until_answered(lambda: jo.press("Roll"))
    assert jo.page.evaluate("document.getAnimations().map((animation) => animation.pause()).length") > 0
    jo.page.locator(".now .primary").press("Enter")
    jo.press("Hurry the bots")
    jo.sees("Your turn")
    assert jo.table["pace"] == "fast"
