"""Finds a bot by name: one of Clew's, or a user's class given as ``module:Class``."""

import random
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random
from typing import TypeAlias

from clew.errors import MalformedError
from clew.game import Action, Bot, Game, View

BotMaker: TypeAlias = Callable[[Random], Bot]

_CLEW_FOLDER = Path(__file__).parents[1]


class BotForAnyMode:
    """One of Clew's bots, which plays a classic game or a party according to the view that it is given."""

    def __init__(self, game: Game, name: str, rng: Random) -> None:
        self._classic = game.bot_maker(name)(rng)
        self._by_mode = {mode: rules.bot_maker(name)(rng) for mode, rules in game.modes.items()}

    def choose(self, view: View) -> Action:
        """One of the view's actions."""
        return self._by_mode.get(getattr(view, "mode", ""), self._classic).choose(view)


def find_bot_maker(game: Game, name: str) -> BotMaker:
    """The function that creates the named bot. A user's module may be installed or in the current folder."""
    if ":" not in name:
        try:
            return game.bot_maker(name)
        except MalformedError as error:
            raise MalformedError(f"{error} Name your own as module:Class.") from None
    bot_class = import_bot_class(name)

    def make(rng: Random) -> Bot:
        """Creates the user's bot. It takes no generator, so Python's and NumPy's global ones are seeded."""
        random.seed(rng.getrandbits(64))
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(rng.getrandbits(32))
        return bot_class()

    return make


def describe_exception(error: BaseException) -> str:
    """An exception in one line, with the last file and line of user code in its traceback."""
    places = [
        f" ({frame.filename}, line {frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if _is_user_code(Path(frame.filename))
    ]
    return f"{type(error).__name__}: {error}".removesuffix(": ") + "".join(places[-1:])


def _is_user_code(file: Path) -> bool:
    """Whether a file is outside both Clew and the standard library."""
    in_standard_library = file.is_relative_to(Path(random.__file__).parent) or file.name.startswith("<")
    return not file.is_relative_to(_CLEW_FOLDER) and (
        "site-packages" in file.parts or not in_standard_library
    )


def import_bot_class(name: str) -> Callable[[], Bot]:
    """The class named as ``module:Class``, or a `MalformedError` that says why it cannot be had."""
    module_name, _, class_name = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise MalformedError(f"Name a bot as module:Class, such as mine:Cautious for mine.py, not {name!r}.")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))  # Last, so that no file there shadows a standard module.
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            raise MalformedError(
                f"There is no module {module_name!r}, installed or in this folder."
            ) from None
        raise MalformedError(
            f"The module {module_name!r} cannot be imported. {describe_exception(error)}"
        ) from error
    bot_class: Callable[[], Bot] | None = getattr(module, class_name, None)
    if bot_class is None:
        raise MalformedError(
            f"There is no class {class_name!r} in {getattr(module, '__file__', module_name)}."
        )
    if not callable(getattr(bot_class, "choose", None)):
        raise MalformedError(f"{name} is no bot: it needs a method choose(self, view).")
    return bot_class
