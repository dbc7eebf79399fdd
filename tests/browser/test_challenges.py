from playwright.sync_api import expect

from tests.browser.drawing import drag, pastes, walls_drawn
from tests.browser.minotaur.exploring import hand_in_a_generated_maze
from tests.mazes import EASY
from tests.serving import eventually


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
