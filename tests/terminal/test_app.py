"""What holds for either game: quitting and resuming, the looks, and the bots' pace."""

import threading

import pytest

from clew.table.requests import Configure
from clew.terminal.app import ClewApp
from clew.terminal.save import Save
from clew.terminal.setup import start_game
from clew.terminal.sitting import Sitting
from tests.terminal.keyboard import Keyboard, enigma, minotaur, play_on, running_app

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(("new_game", "key"), [(enigma(), "a"), (minotaur(), "r")])
async def test_a_game_that_is_quit_resumes_on_the_same_screen(tmp_path, new_game, key):
    sitting = start_game(new_game)
    sitting.save_to(Save(tmp_path / "game"))
    async with running_app(sitting) as keyboard:
        await keyboard.press(key)
        left = keyboard.screen
        await keyboard.pilot.press("ctrl+c")
    assert keyboard.app.return_code == 0
    async with running_app(Sitting.saved_in(Save(tmp_path / "game"))) as keyboard:
        assert keyboard.screen == left


async def test_a_game_that_cannot_be_saved_stops_with_the_reason(tmp_path):
    sitting = start_game(enigma())
    sitting.save_to(Save(tmp_path / "game"))
    async with running_app(sitting) as keyboard:
        (tmp_path / "game").unlink()
        await keyboard.pilot.press("r")
    assert "The game cannot be kept in" in str(keyboard.app.return_value)
    assert keyboard.view.stage == "choose"


@pytest.mark.parametrize("new_game", [enigma(), minotaur()])
async def test_the_plain_look_is_all_ascii(new_game):
    async with running_app(play_on(start_game(new_game), 30), plain=True) as keyboard:
        assert keyboard.screen.isascii()
        await keyboard.press("?")
        assert keyboard.screen.isascii()
    async with running_app(play_on(start_game(new_game)), plain=True) as keyboard:
        assert keyboard.screen.isascii()


async def test_no_color_is_heeded(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running_app(enigma()) as keyboard:
        styles = [segment.style for strip in keyboard.strips for segment in strip if segment.style]
        assert all(colour is None or colour.is_default for s in styles for colour in (s.color, s.bgcolor))
        assert "▸ Roll" in keyboard.side
        assert "━" in keyboard.picture


async def test_the_log_has_the_whole_game():
    sitting = play_on(start_game(minotaur()))
    assert len(sitting.story) > len(sitting.view().play.story)
    assert [line.number for line in sitting.story] == list(range(len(sitting.story)))
    async with running_app(sitting) as keyboard:
        await keyboard.press("l")
        assert "found the treasure" in keyboard.screen


async def test_a_small_window_is_told_to_grow():
    async with running_app(minotaur(), size=(40, 8)) as keyboard:
        assert "Make the window 80 × 24" in keyboard.screen


async def test_keys_work_while_a_bot_thinks():
    sitting, may_finish = start_game(minotaur(mode="tally")), threading.Event()
    think = sitting.choose_bot_action
    sitting.choose_bot_action = lambda turn: may_finish.wait(30) and think(turn)
    sitting.request(Configure, pace="instant")
    async with ClewApp(sitting).run_test() as pilot:
        await pilot.press("r")
        turns = [known.turns for known in Keyboard(pilot).view.maps]
        may_finish.set()
        await Keyboard(pilot).press()
    assert turns == [1, 0]


def test_a_bot_is_given_time_to_be_followed():
    _, seconds = start_game(minotaur(mode="tally")).next_bot_turn()
    assert 0.3 < seconds < 2


def test_a_seed_fixes_a_whole_game():
    def story(seed):
        return play_on(start_game(enigma(bots=2, seed=seed))).story

    assert story(1) == story(1) != story(2)
