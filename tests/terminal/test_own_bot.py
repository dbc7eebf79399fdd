"""``clew play --bot``."""

import asyncio

import pytest

from clew.lab.checked_bot import bots_by_seat
from clew.table.requests import Configure
from clew.terminal.app import ClewApp
from clew.terminal.setup import start_game
from tests.cli.playing.test_play import clew_play, tables  # noqa: F401
from tests.terminal.keyboard import enigma, minotaur, play_on

BOTS = "tests.cli.playing.own_bots"


@pytest.mark.parametrize("game", [enigma(), minotaur(width=5, height=5)])
def test_a_bot_of_ones_own_plays_to_the_end(game, capsys):
    sitting = start_game(game)
    sitting.own_bot = bots_by_seat(game.game, f"{BOTS}:Chatty", seed=1)
    assert play_on(sitting).view().play.outcome
    assert "Hmm." in capsys.readouterr().out


def test_a_bot_that_fails_ends_the_app_with_the_cause():
    sitting = start_game(minotaur(mode="tally"))
    sitting.request(Configure, pace="instant")
    sitting.own_bot = bots_by_seat("minotaur", f"{BOTS}:Stumped", seed=1)
    app = ClewApp(sitting)
    failure = asyncio.run(app.run_async(headless=True))
    assert (app.return_code, "Stumped failed. IndexError" in str(failure)) == (2, True)


@pytest.mark.usefixtures("tables")
def test_the_bot_is_looked_for_first_and_named_in_the_way_to_resume():
    assert "no module 'nowhere'" in clew_play("enigma --bot nowhere:Bot").stderr
    assert "`clew play enigma --bot master` resumes it" in clew_play("enigma --bot master").output
