"""Editing a pack, sharing it, and adding an allowed guess to a card."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_large_controls
from tests.browser.enigma_party import steps as party
from tests.browser.people import SMALL_PHONE
from tests.serving import eventually

CAT = {"question": "What purrs?", "answer": "a cat"}


def fills(person, label, text):
    person.page.get_by_label(label, exact=True).fill(text)


def keeps(person, *cards):
    return person.client().http("POST", "api/packs/save", json={"name": "Pets", "cards": cards}).json()


def kept_cards(person):
    client = person.client()
    [pack] = client.http("GET", "api/packs").json()
    cards = client.http("GET", f"api/packs/{pack['key']}/cards").json()["cards"]
    return [{name: value for name, value in card.items() if value} for card in cards]


def test_a_file_is_mended_in_its_preview_and_no_edit_is_lost(person):
    jo = person("Jo", device=SMALL_PHONE)
    rows = "".join(f"What is {number} doubled?,{2 * number}\n" for number in range(1, 45))
    file = f"Question,Answer\n{rows}Which of these is red?,Mars\nWhat barks?,\n"
    jo.page.goto(jo.url + "packs")
    jo.page.get_by_label("Choose a file").set_input_files(
        {"name": "sums.csv", "mimeType": "text/csv", "buffer": file.encode()}
    )
    assert_large_controls(jo, "1 card needs a look.")
    jo.page.get_by_label("Show only that one").check()
    assert_accessible(jo)
    jo.press(re.compile("^45 Which of these"))
    jo.press("Add a choice")
    fills(jo, "Choice 2", "Venus")
    assert_accessible(jo)
    jo.page.keyboard.press("Escape")
    expect(jo.page.get_by_label("Show only that one")).to_have_count(0)

    jo.press("Make a card")
    fills(jo, "Answer", "a d")
    jo.page.reload()
    expect(jo.page.get_by_label("Answer", exact=True)).to_have_value("a d")
    jo.type("Answer", "a dog")
    fills(jo, "Search by words or card number", "doubled 44")
    jo.press("Drop card 22")
    jo.page.get_by_role("alert").get_by_role("button", name="Undo").click()
    jo.press("Drop card 44")
    jo.sees("45 riddles found")

    jo.page.route("**/api/packs/save", lambda route: route.abort(), times=1)
    jo.press("Save")
    jo.sees("Clew cannot be reached")
    jo.page.close()
    jo.page = jo.new_tab()
    jo.page.goto(jo.url + "packs")
    jo.press(re.compile("^sums.csv.*not saved yet"))
    jo.press("Save")
    jo.sees("45 riddles, added")
    assert "not saved" not in jo.text()
    assert kept_cards(jo)[-3:] == [
        {"question": "What is 43 doubled?", "answer": "86"},
        {"question": "Which of these is red?", "answer": "Mars", "choices": ["Mars", "Venus"]},
        {"question": "What barks?", "answer": "a dog"},
    ]


def test_a_pack_is_written_turned_round_renamed_exported_and_shared(person):
    jo, kit = person("Jo"), person("Kit", device=SMALL_PHONE)
    jo.page.goto(jo.url + "packs")
    jo.press("Write a pack")
    for question, answer in ("cat", "chat"), ("dog", "chien"):
        expect(jo.page.get_by_label("Riddle or question")).to_be_focused()
        fills(jo, "Riddle or question", question)
        fills(jo, "Answer", answer)
        jo.press("Add another")
    jo.press("Done")
    jo.press("Turn the sides round")
    jo.press("Save")
    jo.press("Rename, export, share or remove My riddles")
    jo.type("Name of the pack", "French")
    jo.press("Rename, export, share or remove French")
    with jo.page.expect_download() as saved:
        jo.press("Export for Excel")
    assert saved.value.suggested_filename == "French.xlsx"
    jo.press("Share by a link")
    link = jo.page.get_by_label("Link to the pack").input_value()
    assert_accessible(jo)

    kit.page.goto(link)
    kit.press("Keep a copy")
    kit.sees("2 riddles, added")
    assert kept_cards(kit) == [{"question": "chat", "answer": "cat"}, {"question": "chien", "answer": "dog"}]
    jo.press("Stop sharing")
    expect(jo.button("Share by a link")).to_be_visible()
    kit.page.goto(link)
    kit.sees("no longer leads to a pack")


def test_a_lobby_takes_up_an_edit_to_its_pack(person):
    jo = person("Jo")
    jo.opens("enigma", {"type": "configure", "options": {"riddles": {"pack": keeps(jo, CAT)}}})
    before = jo.table["length"]
    jo.press("Bring your own riddles")
    jo.press("Edit Pets")
    jo.press("Turn the sides round")
    jo.press("Save")
    eventually(lambda: "is saved" in jo.text() and jo.table["length"] > before)
    [pack] = jo.client().http("GET", "api/packs").json()
    assert jo.table["lobby"]["options"]["riddles"]["pack"]["key"] == pack["key"] != pack["earlier"][0]


def test_in_a_party_an_allowed_guess_is_added_to_the_card_with_one_tap(person):
    jo, kit = person("Jo", device=SMALL_PHONE), person("Kit")
    party.start(jo, kit, riddles={"pack": keeps(jo, CAT)})
    party.guesses(jo, "a cat")
    party.holds_the_reveal(jo, lambda: party.guesses(kit, "an engine"))
    jo.press(re.compile("^an engine"))
    jo.sees("Accept “an engine” next time too?")
    jo.press("Add to the card")
    jo.sees("will accept that")
    assert kept_cards(jo) == [CAT | {"also": ["an engine"]}]
    assert "next time" not in kit.text()


def test_in_a_classic_game_a_claimed_guess_is_added_to_the_card(person):
    jo = person("Jo", device=SMALL_PHONE)
    options = {"riddles": {"pack": keeps(jo, CAT)}}
    jo.opens("enigma", {"type": "bot", "level": "easy"}, {"type": "configure", "options": options})
    jo.ask({"type": "configure", "first": jo.table["seats"][0]["id"]}, {"type": "start"})
    jo.ask({"type": "act", "prompt": jo.table["prompts"][0], "action": {"seat": 0, "verb": "ask"}})
    jo.type("Your answer", "an engine")
    jo.press("Mine is right too")
    jo.press("Add to the card")
    jo.sees("will accept that")
    assert kept_cards(jo) == [CAT | {"also": ["an engine"]}]
