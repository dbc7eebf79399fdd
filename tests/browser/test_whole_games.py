from tests.browser.people import PHONE
from tests.browser.playing import play_to_the_end, two_at_a_table


def small_sheet(host):
    host.choose("Squares across", "5")
    host.choose("Squares down", "6")


def test_two_friends_play_enigma_and_then_minotaur_at_the_same_table(person):
    jo, kit = two_at_a_table(person, "Enigma", device=PHONE)
    jo.choose("Rows", "7")
    jo.starts()
    play_to_the_end(jo, kit)
    winner, loser = (jo, kit) if jo.play["outcome"]["winners"] == [0] else (kit, jo)
    winner.sees("You win!")
    loser.sees(f"{winner.name} got out first")

    jo.until_answered(lambda: jo.press("Play Minotaur"))
    small_sheet(jo)
    jo.starts(first="Kit")
    kit.sees("Draw a maze for Jo")
    play_to_the_end(jo, kit)
    assert None not in jo.play["keys"] + kit.play["keys"]
    jo.press("Rematch")
    kit.sees("Draw a maze for Jo")
