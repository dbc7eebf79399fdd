"""Minotaur through the keyboard."""

from random import Random

import pytest

from clew.grid import row_name
from clew.minotaur.bots.rating import guards
from clew.minotaur.formats.read_text import read_drawing
from clew.table.requests import Rematch
from clew.terminal.setup import start_game
from tests.mazes import EASY, GUARDED
from tests.terminal.keyboard import minotaur, play_on, running_app

pytestmark = pytest.mark.anyio

ARROWS = {"N": "up", "E": "right", "S": "down", "W": "left"}


async def walk(keyboard, way):
    """Rolls when it must, and steps that way."""
    for side in way:
        if keyboard.view.actions[0].verb == "roll":
            await keyboard.press("enter")
        await keyboard.press(ARROWS[side])


async def test_a_whole_race_against_a_bot_reveals_both_mazes():
    async with running_app(minotaur(mazes=[EASY, GUARDED])) as keyboard:
        assert "$$$" not in keyboard.picture
        assert "}M{" not in keyboard.picture
        await walk(keyboard, "EEE")
        assert "You win!" in keyboard.side
        assert "You found the treasure" in keyboard.side
        assert "shortest way: 3 steps" in keyboard.side
        assert "}M{" in keyboard.picture
        await keyboard.press("tab")
        assert "Ariadne’s maze" in keyboard.screen
        assert "$$$" in keyboard.picture
        await keyboard.choose("Rematch")
        assert "Roll to explore." in keyboard.side


async def test_two_people_play_a_whole_tally_at_one_keyboard():
    async with running_app(minotaur("Ann", "Bob", mazes=[EASY, EASY], mode="tally")) as keyboard:
        await walk(keyboard, "EEEEEE")
        assert "Ann found the treasure" in keyboard.side
        assert "Bob found the treasure" in keyboard.side
        assert ("Fewer turns wins" if keyboard.view.outcome.winners else "Equal turns") in keyboard.side


async def test_a_fight_shows_its_odds_and_can_end_a_lone_run():
    async with running_app(
        minotaur(mazes=[GUARDED], bots=0, seed=2, house_rules={"knockback_limit": 1})
    ) as keyboard:
        await walk(keyboard, "NEEN")
        assert "A minotaur! 1 in 4 gets by. Out in 1 more knock-back." in keyboard.side
        await keyboard.press("f")
        assert "Nobody wins" in keyboard.side
        assert "You got knocked out." in keyboard.side


async def test_the_compass_shows_the_walls_and_a_wall_costs_no_step():
    async with running_app(minotaur(mazes=[EASY], bots=0)) as keyboard:
        await keyboard.press("r")
        assert "N ↑ W ┃ [Y] → E ━━━━━ S" in keyboard.side
        before = keyboard.view
        await keyboard.press("left")
        assert "There is a wall that way." in keyboard.screen
        assert keyboard.view == before


async def test_the_pencil_rule_leaves_the_map_blank():
    async with running_app(minotaur(mazes=[EASY], bots=0, house_rules={"pencil": True})) as keyboard:
        await walk(keyboard, "EE")
        assert "[Y]" in keyboard.picture
        assert not set("?•╴╶") & set(keyboard.picture)


async def test_the_largest_maze_scrolls_with_the_piece_and_pans_no_further_than_its_edge():
    async with running_app(minotaur(bots=0, width=32, height=32)) as keyboard:
        sitting, rng = keyboard.sitting, Random(0)
        for _ in range(3):
            for _ in range(50):
                sitting.act(sitting.table.game.bot("medium", rng).choose(keyboard.view))
            await keyboard.press("p")
            assert "[Y]" in keyboard.picture
        while not keyboard.picture.splitlines()[1].startswith(row_name(31)):
            top = keyboard.picture
            await keyboard.press("shift+up")
            assert keyboard.picture != top
        await keyboard.press("shift+up")
        await keyboard.press("shift+down")
        assert keyboard.picture.splitlines()[1].startswith(row_name(30))


def test_a_maze_file_is_played_once_and_the_level_holds_for_a_rematch():
    sitting = start_game(minotaur(mazes=[EASY], level="medium"))
    given, made = sitting.table.match.mazes
    assert given == read_drawing(EASY)
    assert len(guards(made)) == 2
    play_on(sitting).request(Rematch)
    assert [len(guards(maze)) for maze in sitting.table.match.mazes] == [2, 2]


@pytest.mark.parametrize("pencil", [False, True])
async def test_the_glint_is_under_the_compass_and_on_the_squares_walked_unless_you_draw_the_map(pencil):
    house_rules = {"glint": True, "pencil": pencil}
    async with running_app(minotaur(mazes=[EASY], bots=0, house_rules=house_rules)) as keyboard:
        await walk(keyboard, "EE")
        start, behind, here = keyboard.view.maps[0].glint.values()
        assert f"Glint: {here} from the treasure" in keyboard.side
        assert (f"S{start} • {behind} •[Y]" in keyboard.picture) != pencil
