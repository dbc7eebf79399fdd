"""Hints, resigning, the review and the record, through the keyboard."""

import re

import pytest

from clew.games import read_record
from clew.terminal.games import TERMINAL_GAMES
from clew.terminal.setup import start_game
from tests.mazes import EASY
from tests.terminal.keyboard import enigma, minotaur, play_on, running_app

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("game", [enigma, minotaur])
async def test_resigning_asks_first_and_who(game):
    async with running_app(game("Ann", "Bob")) as keyboard:
        before = keyboard.view
        await keyboard.press("x", "enter", "r", "escape")
        assert keyboard.view == before
        await keyboard.press("x")
        await keyboard.choose("Resign as Bob")
        assert "Ann wins!" in keyboard.side
        assert "Bob resigned." in keyboard.side
        await keyboard.press("v")
        await keyboard.press("end")
        assert "Ann won, because Bob resigned." in keyboard.side


async def test_nobody_resigns_from_a_game_of_three():
    async with running_app(enigma(bots=2)) as keyboard:
        await keyboard.press("x")
        assert "Only in a game of one or two" in keyboard.screen


async def test_enigmas_hint_weighs_each_choice_and_plays_none():
    async with running_app(enigma()) as keyboard:
        before = keyboard.view
        await keyboard.press("h")
        assert re.search(r"Best: .*roll: [\d.]+% to win.*The way out:", keyboard.screen, re.DOTALL)
        assert keyboard.view == before


async def test_minotaurs_hint_heads_for_a_treasure_that_is_shown():
    game = minotaur(mazes=[EASY], bots=0, house_rules={"treasure_shown": True})
    async with running_app(game) as keyboard:
        await keyboard.press("r", "h")
        assert "The hard bot would step east" in keyboard.screen


async def test_a_review_steps_through_the_game_and_goes_back_to_its_result():
    async with running_app(
        play_on(start_game(minotaur("Ann", mazes=[EASY], bots=0))), plain=True
    ) as keyboard:
        await keyboard.press("v")
        await keyboard.press("left")
        assert "The game begins." in keyboard.side
        assert "$$$" in keyboard.picture
        assert keyboard.screen.isascii()
        await keyboard.press("right")
        assert re.search(
            r"Step 1 of .* Ann rolls \d\. Ann is on \w+, 3 steps from the treasure", keyboard.side
        )
        await keyboard.press("s")
        assert re.search(r"The shortest way +3 ", keyboard.screen)
        await keyboard.press("escape", "q")
        assert "Rematch" in keyboard.side


@pytest.mark.parametrize("game", [enigma(), enigma(bots=7), minotaur(level="hard")], ids=["2", "8", "maze"])
def test_every_step_of_a_review_has_words(game):
    review = TERMINAL_GAMES[game.game].review_type(play_on(start_game(game)).record())
    said = [" ".join(review.sentences(step)) for step in range(review.last_step + 1)]
    assert all(said)
    assert not re.search(r"review\.\w|[{}]|None|You ", " ".join([*said, review.summary().plain]))


def test_enigmas_account_adds_up():
    summary = TERMINAL_GAMES["enigma"].review_type(play_on(start_game(enigma())).record()).summary()
    figures = [float(figure) for figure in re.findall(r"  ([-+]?[\d.]+)%$", summary.plain, re.MULTILINE)]
    assert len(figures) == 12
    assert [sum(figures[:5]), sum(figures[6:11])] == pytest.approx([figures[5], figures[11]])


async def test_a_record_never_overwrites_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "clew-enigma.json").write_text("mine")
    async with running_app(play_on(start_game(enigma()))) as keyboard:
        await keyboard.choose("Save the record")
        assert "clew-enigma-2.json" in keyboard.screen
        assert (
            read_record((tmp_path / "clew-enigma-2.json").read_bytes()).replay().outcome
            == keyboard.view.outcome
        )
    assert (tmp_path / "clew-enigma.json").read_text() == "mine"
