"""Hosting a class, from the home page to its pairs and back."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.people import SMALL_PHONE
from tests.server.clients import Client

QUIZ = b"Question,Answer\nWhat is the capital of Peru?,Lima\nWhich gas do plants take in?,Carbon dioxide\n"


def test_a_file_becomes_a_class_whose_pairs_go_to_their_tables_and_come_back(person, server):
    teacher, ana, bo = person("Teacher"), person("Ana", device=SMALL_PHONE), Client(server.url)
    teacher.page.goto(server.url)
    teacher.page.get_by_role("link", name="Host a class").press("Enter")
    teacher.sees("Or your own questions")
    assert_accessible(teacher)
    teacher.page.locator("input[type=file]").set_input_files(
        {"name": "quiz.csv", "mimeType": "text/csv", "buffer": QUIZ}
    )
    teacher.press("Open the class")
    teacher.sees("The game begins with card 1")
    code, options = teacher.table["code"], teacher.table["lobby"]["options"]
    assert (teacher.table["seats"], options["mode"], options["hide_wrong"]) == ([], "party", True)

    ana.visits(code)
    ana.type("Your name", "sh1t")
    expect(ana.page.locator("body")).to_contain_text("That name can’t be used in a class")
    ana.until_answered(lambda: ana.type("Your name", "Analía"))
    bo.joins(code, "Bo")

    teacher.page.get_by_role("link", name="Play in pairs").press("Enter")
    teacher.sees("2 pupils are waiting")
    teacher.press("Play Enigma")
    expect(teacher.page.locator(".pair-card")).to_contain_text("Analía")
    assert_accessible(teacher)
    ana.page.locator(".frame.fits").wait_for()
    assert ana.table["pair_of"]["code"] == code

    ana.page.locator("nav .code").press("Enter")
    ana.page.get_by_role("link", name="Back to the class").press("Enter")
    ana.page.get_by_role("link", name="Go to your table").press("Enter")
    ana.page.locator(".frame.fits").wait_for()

    teacher.press("Call everyone back")
    teacher.page.get_by_role("dialog").get_by_role("button", name="Call everyone back").press("Enter")
    ana.sees("Waiting for the host to start")
    teacher.sees("Start the game")
    bo.socket.close()
