"""One game after another at the same table, from the home page on."""

from tests.browser.checks import assert_large_controls
from tests.browser.minotaur.exploring import hand_in_a_generated_maze
from tests.browser.people import SMALL_PHONE
from tests.browser.playing import play_to_the_end, skip_ahead


def test_two_friends_play_enigma_and_then_minotaur_with_controls_that_a_finger_can_hit(person):
    jo, kit = person("Jo"), person("Kit", device=SMALL_PHONE)
    code = jo.hosts("Enigma")
    kit.page.goto(kit.url)
    assert_large_controls(kit, "Play a bot")
    kit.joins(code)
    assert_large_controls(kit, "Waiting for Jo")
    jo.ask({"type": "configure", "options": {"rows": 7}})
    jo.starts(first="Kit")
    assert_large_controls(kit, "Roll")
    play_to_the_end(jo, kit)
    assert_large_controls(kit, "got out first")

    jo.until_answered(lambda: jo.press("Play Minotaur"))
    jo.ask({"type": "configure", "options": {"width": 5, "height": 6}})
    jo.starts(first="Kit")
    assert_large_controls(kit, "Hand it in")
    for each in jo, kit:
        each.catch_up(max(jo.table["length"], kit.table["length"]))
        each.until_answered(lambda each=each: hand_in_a_generated_maze(each))
    skip_ahead(jo, kit)
    assert sum(seat["score"] for seat in jo.table["seats"]) >= 5
    jo.press("Rematch")
    kit.sees("Hand it in")
