from playwright.sync_api import expect

from tests.browser.playing import two_at_a_table
from tests.serving import Served


def test_the_lobby_has_a_code_a_link_and_a_qr_code_and_says_that_the_link_is_local(person):
    jo = person("Jo")
    code = jo.hosts("Enigma")
    expect(jo.page.get_by_label("Invite link")).to_have_value(jo.url + code)
    expect(jo.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    jo.sees("works only on this computer")
    expect(jo.button("Let phones on this network in")).to_be_visible()


def test_a_wrong_code_is_explained(person):
    jo = person("Jo")
    jo.page.goto(jo.url)
    jo.type("Table code", "nope")
    jo.sees("No table has that code")


def test_a_reload_or_a_restart_returns_everyone_to_their_seat(person, database):
    with Served(database) as server:
        jo, kit = person("Jo", url=server.url), person("Kit", url=server.url)
        kit.joins(jo.hosts("Enigma"))
        jo.starts()
        jo.until_answered(lambda: jo.press("Roll"))
        move = f"Go to {jo.play['actions'][0]['value']}"
        jo.page.reload()
        jo.sees(move)
        server.kill()
        kit.sees("Connection lost")
        jo.press(move)
        server.start()
        kit.sees("Your turn")
        assert "Connection lost" not in kit.text()


def test_a_player_resigns_and_the_other_is_told_why_they_won(person):
    jo, kit = two_at_a_table(person, "Enigma")
    jo.starts()
    kit.from_menu("Resign")
    jo.sees("You win!")
    jo.sees("Kit resigned")


def test_a_latecomer_takes_the_seat_of_someone_who_left_and_the_host_ends_the_game(person):
    jo, kit = two_at_a_table(person, "Enigma")
    jo.adds_bot()
    jo.starts()
    kit.sees("Jo’s turn")
    kit.from_menu("Leave the table")
    kit.sees("Invited to a table?")
    late = person("Max")
    late.page.goto(jo.page.url)
    late.press("Take Kit’s seat")
    late.type("Your name", "Max")
    jo.sees("Max")
    jo.from_menu("End the game")
    late.sees("The game was ended early")


def test_back_closes_a_dialog_and_only_then_leaves_the_table(person):
    jo = person("Jo")
    jo.hosts("Enigma")
    jo.press("Rules")
    jo.page.go_back()
    expect(jo.page.get_by_role("dialog")).to_have_count(0)
    jo.press("Rules")
    jo.press("Close")
    jo.page.evaluate("history.back()")
    jo.sees("Invited to a table?")
