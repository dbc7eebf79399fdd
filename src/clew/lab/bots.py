"""Bots by name: Clew's own, and anyone's as ``module:Class``."""

import random
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random
from typing import TypeAlias

from clew.errors import MalformedError
from clew.game import Bot, Game

Maker: TypeAlias = Callable[[Random], Bot]

_CLEW = Path(__file__).parents[1]


def built_in(game: Game, name: str) -> Maker:
    """What makes one of Clew's own bots."""
    if name not in game.bots:
        raise MalformedError(f"{game.name.title()} has no bot {name[:40]!r}. It has {', '.join(game.bots)}.")
    return game.bots[name]


def bot_named(game: Game, name: str) -> Maker:
    """What makes a bot of either kind. A module may be installed, or lie in the current folder."""
    if ":" not in name:
        try:
            return built_in(game, name)
        except MalformedError as error:
            raise MalformedError(f"{error} Name your own as module:Class.") from None
    own = _imported(name)

    def make(rng: Random) -> Bot:
        """The bot takes no dice of its own, so those that it is likely to use are seeded."""
        random.seed(rng.getrandbits(64))
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(rng.getrandbits(32))
        return own()

    return make


def mishap(error: BaseException) -> str:
    """An exception in one line, with the last place that it passed through in someone else's code."""
    places = [
        f" ({frame.filename}, line {frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if _is_foreign(Path(frame.filename))
    ]
    return f"{type(error).__name__}: {error}".removesuffix(": ") + "".join(places[-1:])


def _is_foreign(file: Path) -> bool:
    in_standard_library = file.is_relative_to(Path(random.__file__).parent) or file.name.startswith("<")
    return not file.is_relative_to(_CLEW) and ("site-packages" in file.parts or not in_standard_library)


def _imported(name: str) -> Callable[[], Bot]:
    module_name, _, class_name = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise MalformedError(f"Name a bot as module:Class, such as mine:Cautious for mine.py, not {name!r}.")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))  # Last, so that no file there stands in for one of Python's own.
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            raise MalformedError(
                f"There is no module {module_name!r}, installed or in this folder."
            ) from None
        raise MalformedError(f"The module {module_name!r} cannot be imported. {mishap(error)}") from error
    own: Callable[[], Bot] | None = getattr(module, class_name, None)
    if own is None:
        raise MalformedError(
            f"There is no class {class_name!r} in {getattr(module, '__file__', module_name)}."
        )
    if not callable(getattr(own, "choose", None)):
        raise MalformedError(f"{name} is no bot: it needs a method choose(self, view).")
    return own
