from playwright.sync_api import expect

from tests.browser.drawing import drag, pastes, walls_drawn
from tests.browser.playing import hand_in_a_generated_maze, play_to_the_end
from tests.mazes import EASY
from tests.serving import eventually


def draws(person, name):
    designer = person(name)
    designer.page.goto(designer.url + "editor")
    pastes(designer, EASY)
    designer.sees("meets every rule")
    return designer


def test_a_designer_tries_their_maze_and_comes_back_to_it(person):
    jo = draws(person, "Jo")
    jo.press("Try it")
    jo.sees("Roll to explore")
    play_to_the_end(jo)
    expect(jo.page.locator(".shortest")).to_have_count(1)
    jo.page.get_by_role("link", name="Continue").click()
    jo.sees("meets every rule")


def test_a_challenge_is_published_run_listed_and_watched(person):
    jo, kit = draws(person, "Jo"), person("Kit")
    jo.press("Publish as a challenge")
    jo.type("Your name", "Jo")
    jo.sees("Nobody has run it yet")
    kit.page.goto(jo.page.url)
    kit.sees("Jo’s maze")
    kit.type("Your name", "Kit")
    kit.sees("Roll to explore")
    play_to_the_end(kit)
    kit.page.get_by_role("link", name="Continue").click()
    kit.sees("runs on trust")
    assert "par" in kit.page.get_by_label("Your result").input_value()
    jo.page.reload()
    jo.page.get_by_role("link", name="Watch Kit").click()
    jo.page.get_by_role("link", name="Step through the game").click()
    jo.press("Forward")
    jo.sees("Kit rolls")


def test_a_tap_on_an_explored_square_walks_there_as_the_rolls_allow(person):
    jo = person("Jo")
    jo.page.goto(jo.url + "editor")
    pastes(
        jo,
        EASY.replace("S           F", "S            ").replace(
            "|                   |", "|                 F |", 1
        ),
    )
    jo.sees("meets every rule")
    jo.press("Try it")
    jo.sees("Roll to explore")

    def run():
        jo.page.wait_for_timeout(5)
        return jo.play["maps"][0]

    while len(run()["seen"]) < 5:
        verb = "Roll" if run()["stage"] == "roll" else "Step east"
        jo.until_answered(lambda verb=verb: jo.press(verb))
    far_end = len(jo.frames)
    jo.page.locator(".hero .start").click(force=True)
    while eventually(lambda: run()["thread"] == ["A1"] or run()["stage"] == "roll") and run()["thread"] != [
        "A1"
    ]:
        jo.until_answered(lambda: jo.press("Roll"))
    assert any('"thread":["A1","A2","A3"]' in frame for frame in jo.frames[far_end:])


def test_under_the_pencil_rule_you_draw_your_own_map(person):
    jo = person("Jo")
    jo.hosts("Minotaur")
    jo.adds_bot()
    jo.page.get_by_text("More options").click()
    jo.until_answered(jo.page.get_by_label("Pencil").check)
    jo.starts()
    hand_in_a_generated_maze(jo)
    jo.until_answered(lambda: jo.press("Roll"))
    expect(jo.page.locator(".hero .seen, .hero .thread")).to_have_count(0)
    assert walls_drawn(jo) == 0
    drag(jo, (1, 1), (3, 1))
    jo.until_answered(lambda: jo.page.locator(".compass button").first.click())
    jo.page.reload()
    assert walls_drawn(jo) == 2
