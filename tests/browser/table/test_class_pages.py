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


def test_the_page_of_pairs_tells_who_won_a_game_that_was_played_out(person, server):
    teacher = person("Teacher")
    host, pupils = teacher.client(), [Client(server.url), Client(server.url)]
    opening = {"type": "configure", "id": "1", "classroom": {"names": "filtered"}}
    code = host.http("POST", "api/tables", json={"game": "enigma", "requests": [opening]}).json()["code"]
    for pupil, name in zip(pupils, ("Ana", "Bo"), strict=True):
        pupil.joins(code, name)
    host.http("POST", f"api/tables/{code}/pairs", json={"game": "enigma"})
    (pair,) = host.connect(code)["pairs"]
    host.socket.close()
    teacher.page.goto(f"{server.url}pairs?table={code}")

    for seat in host.connect(pair["code"])["seats"]:
        host.ask("bot", seat=seat["id"], level="medium")
    host.ask("configure", pace="instant")
    expect(teacher.page.locator(".pair-card[data-over]")).to_contain_text("wins", timeout=60_000)
    for client in host, *pupils:
        client.socket.close()
