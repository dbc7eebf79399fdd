from playwright.sync_api import expect

from tests.browser.drawing import drag, place
from tests.browser.playing import hand_in_a_generated_maze, two_at_a_table


def test_a_maze_is_drawn_by_hand_with_its_checks_showing_and_then_explored(person):
    jo, kit = two_at_a_table(person, "Minotaur")
    jo.starts(first="Kit")
    jo.sees("needs a start")
    place(jo, "Start", "A1")
    place(jo, "Treasure", "A2")
    jo.press("Walls")
    drag(jo, (1, 0), (1, 1), (0, 1))
    jo.sees("Walls cut the treasure off")
    expect(jo.button("Hand it in")).to_be_disabled()
    drag(jo, (1, 0), (1, 1))
    jo.sees("only one route")
    jo.press("Undo")
    jo.sees("Walls cut the treasure off")
    drag(jo, (0, 1), (1, 1), (1, 0))
    jo.page.reload()
    jo.sees("meets every rule")
    jo.press("Hand it in")
    hand_in_a_generated_maze(kit)

    kit.press("Roll")
    kit.sees("left.")
    kit.press("Step east")
    jo.sees("Kit reached the treasure in 1 turn")


def test_a_shared_device_covers_each_design_and_then_shows_only_what_is_explored(person):
    jo = person("Jo")
    jo.hosts("Minotaur")
    jo.adds_here("Gran")
    jo.starts()
    treasure = jo.page.locator(".hero .finish, .opponent .finish")
    for name in "Jo", "Gran":
        jo.press(f"I am {name}")
        expect(treasure).to_have_count(0)
        jo.press("Draw one for me")
        expect(treasure).to_have_count(1)
        for leave in jo.page.reload, lambda: (jo.page.goto(jo.url), jo.page.go_back()):
            leave()
            jo.sees(f"Pass the device to {name}")
            expect(treasure).to_have_count(0)
            jo.press(f"I am {name}")
        jo.press("Hand it in")
    jo.sees("Jo, roll to explore")
    expect(treasure).to_have_count(0)
    assert not any('"walls"' in frame for frame in jo.frames)
