"""Drawing a maze through the keyboard."""

import pytest

from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.plan import Plan
from clew.terminal.minotaur.options import with_drawing
from clew.terminal.save import Save
from clew.terminal.setup import resume_or_start
from tests.terminal.keyboard import minotaur, running_app

pytestmark = pytest.mark.anyio


def drawing(*names, **options):
    return with_drawing(minotaur(*names, **options))


def sitting_in(path, new=False):
    return resume_or_start(drawing(seed=None), Save(path), new, lambda _: True)[0]


async def test_a_person_draws_for_a_bot_and_then_watches_it_in_that_maze():
    async with running_app(drawing(width=5, height=5)) as keyboard:
        assert "The maze needs a start" in keyboard.side
        await keyboard.press("s", "shift+up", "t")
        assert "The start is on C3. Pick an empty square." in keyboard.screen
        await keyboard.press("right", "w", "down", "m", "right", "t", "shift+right")
        assert "The edge of the sheet is always a wall." in keyboard.screen
        assert "This maze meets every rule." in keyboard.side
        await keyboard.press("enter", "enter", "n")
        assert not keyboard.view.maps
        await keyboard.press("h", "y")
        walls = ("B4", "C4"), ("C3", "D3")
        assert keyboard.sitting.table.match.mazes[1].plan == Plan(5, 5, walls, "C3", "C5", ("C4",))
        assert "$$$" not in keyboard.picture
        await keyboard.press("tab")
        assert "$$$" in keyboard.picture


async def test_a_broken_maze_is_marked_and_refused_until_it_is_fixed_and_fixing_can_be_undone():
    async with running_app(drawing(), plain=True) as keyboard:
        await keyboard.press(
            "t", "shift+up", "shift+down", "shift+left", "shift+right", "left", "left", "s", "h"
        )
        assert "Walls cut the treasure off" in keyboard.side
        assert "!$!" in keyboard.picture
        assert keyboard.screen.isascii()
        broken = keyboard.picture
        await keyboard.press("f")
        await keyboard.press("r")
        assert "This maze meets every rule." in keyboard.side
        assert "chance of a knock-out" in keyboard.side
        fixed = keyboard.picture
        await keyboard.press("u")
        assert keyboard.picture == broken
        await keyboard.press("y")
        assert keyboard.picture == fixed


async def test_two_people_never_see_each_others_maze():
    async with running_app(drawing("Ann", "Bob")) as keyboard:
        blank = keyboard.picture
        for _ in range(2):
            await keyboard.press("enter", "enter", "d")
            assert "look away" in keyboard.side
            assert keyboard.picture == blank
            await keyboard.press("i", "u")
            assert "$" not in keyboard.picture
            await keyboard.press("d")
            assert "$" in keyboard.picture  # Under the cursor, the treasure is "[$]".
            await keyboard.press("i")
            assert keyboard.picture == blank
            await keyboard.press("i", "h", "y")
        assert [problems(maze) for maze in keyboard.sitting.table.match.mazes] == [[], []]
        for _ in range(2):
            await keyboard.press("tab")
            assert "$$$" not in keyboard.picture


async def test_a_half_drawn_maze_survives_quitting_but_is_no_part_of_a_new_game(tmp_path):
    async with running_app(sitting_in(tmp_path / "save")) as keyboard:
        await keyboard.press("m", "shift+left", "up", "s")
        drawn = keyboard.picture
    async with running_app(sitting_in(tmp_path / "save")) as keyboard:
        assert keyboard.picture == drawn
    assert sitting_in(tmp_path / "save", new=True).draft(0) == b""
    assert sitting_in(tmp_path / "save-1").draft(0)


async def test_a_large_sheet_follows_the_cursor():
    async with running_app(drawing(width=32, height=12)) as keyboard:
        await keyboard.press(*["right"] * 16, "t")
        assert "[$]│" in keyboard.picture
        assert "G32" in keyboard.screen


async def test_resigning_while_drawing_ends_the_game_with_nothing_to_review():
    async with running_app(drawing()) as keyboard:
        await keyboard.press("s", "x", "y")
        assert "Ariadne wins!" in keyboard.side
        assert "Review" not in keyboard.side
        await keyboard.press("m")
        assert "The maze needs a start" in keyboard.side
