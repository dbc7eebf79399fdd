"""Test helpers that run the app at 80 × 24, read its screen and press keys."""

from contextlib import asynccontextmanager
from random import Random

from clew.minotaur.formats.read_text import read_drawing
from clew.riddles import Card
from clew.table.requests import Configure
from clew.terminal.app import ClewApp
from clew.terminal.enigma.options import with_riddles
from clew.terminal.minotaur.options import with_mazes
from clew.terminal.setup import NewGame, start_game

CANDLE = Card("What shrinks as it works?", "A candle", clues=("It has a wick.", "It is on a cake."))


def enigma(*names, card=CANDLE, rows=7, seed=1, **more):
    """A new game whose pack has one card."""
    return with_riddles(
        NewGame("enigma", names, options={"rows": rows}, seed=seed, **more), (), [card], "pack"
    )


def minotaur(*names, mazes=(), bots=None, seed=1, **options):
    new_game = NewGame("minotaur", names, bots, options=options, seed=seed)
    return with_mazes(new_game, list(map(read_drawing, mazes)))


class Keyboard:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.sitting = pilot.app.game_screen.sitting

    @property
    def view(self):
        return self.sitting.view().play

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.strips)

    @property
    def picture(self):
        return "\n".join(strip.crop(0, 41).text for strip in self.strips[1:-1])

    @property
    def side(self):
        """The words to the right of the picture, as if they were on one line."""
        return " ".join(" ".join(strip.crop(42).text.strip("│| ") for strip in self.strips[1:-1]).split())

    async def press(self, *keys):
        """Presses keys, and waits for the referee and the bots."""
        await self.pilot.press(*keys)
        while self.app.game_screen.runner.busy or self.sitting.next_bot_turn():
            await self.pilot.pause()
        await self.pilot.pause(0)

    async def choose(self, label):
        """Goes down the menu to a choice, and takes it."""
        for _ in range(8):
            if f"▸ {label}" in self.screen:
                return await self.press("enter")
            await self.press("down")
        raise AssertionError(f"{label} is not on offer:\n{self.screen}")


@asynccontextmanager
async def running_app(game, size=(80, 24), plain=False):
    """The app, on a `NewGame` or a `Sitting`, once it waits for a person."""
    sitting = start_game(game) if isinstance(game, NewGame) else game
    sitting.request(Configure, pace="instant")
    async with ClewApp(sitting, plain).run_test(size=size) as pilot:
        keyboard = Keyboard(pilot)
        await keyboard.press()
        yield keyboard


def play_on(sitting, steps=10_000):
    """Has a bot choose for everyone, without a screen."""
    rng = Random(0)
    for _ in range(steps):
        if not sitting.table.playing:
            break
        if due := sitting.next_bot_turn():
            sitting.play_bot_action(due[0], sitting.choose_bot_action(due[0]))
        else:
            sitting.act(sitting.table.game.bot("easy", rng).choose(sitting.view().play))
    return sitting
