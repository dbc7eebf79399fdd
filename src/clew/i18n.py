"""The words that players read, from the ICU MessageFormat catalogues in ``locales/``."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct, field

if TYPE_CHECKING:
    from icu4py.messageformat import MessageFormat

ENGLISH = "en"
LOCALES = files("clew") / "locales"

_language = ContextVar("language", default=ENGLISH)


class Message(Struct, frozen=True):
    """A key of the catalogue and its arguments, which a screen can put into its own language.

    An argument is a text, a number, another `Message`, a list ("A, B and C") or a `OneOf` ("A, B or C").
    """

    code: str
    params: dict[str, Any] = {}

    def __str__(self) -> str:
        return say(self.code, **self.params)


class OneOf(Struct, frozen=True):
    """A list of alternatives, as an argument of a message."""

    items: Sequence[Any] = field(name="or")


def message(code: str, /, **params: Any) -> Message:
    """A message that is put into words later."""
    return Message(code, params)


def say(code: str, /, **params: Any) -> str:
    """A message in the current language. Text that is no key of the catalogue comes back as it is.

    >>> say("game.no-such-game", name="chess", games=["enigma", "minotaur"])
    "There is no game called 'chess'. Clew has enigma and minotaur."
    """
    if code not in catalogue():
        return code
    return _compiled(code, language()).format({name: _argument(value) for name, value in params.items()})


def excerpt(text: object, longest: int = 40) -> str:
    r"""The start of someone's text, safe to quote in a message: what cannot be printed is escaped.

    >>> excerpt("red\x1b[0m and more", 7)
    'red\\x1b[0m'
    """
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(text)[:longest])


def language() -> str:
    """The code of the language that `say` speaks. It is English, except inside `speaking`."""
    return _language.get()


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    """Sets the language for this task or thread, and for the tasks that it starts."""
    token = _language.set(lang)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def languages() -> tuple[str, ...]:
    """The code of each language that has a catalogue."""
    return tuple(sorted(file.name[:-5] for file in LOCALES.iterdir() if file.name.endswith(".json")))


def first_known(tags: Iterable[str]) -> str | None:
    """The first language with a catalogue, among tags as browsers and locales write them.

    >>> first_known(["tlh", "en_GB.UTF-8"]), first_known([" EN-us;q=0.8"]), first_known(["C"])
    ('en', 'en', None)
    """
    codes = (re.split("[^a-z]", tag.strip().lower())[0] for tag in tags)
    return next((code for code in codes if code in languages()), None)


@cache
def catalogue(lang: str = ENGLISH) -> dict[str, str]:
    """Every message of a language by its key. One that is not yet translated is in English."""
    own = msgspec.json.decode((LOCALES / f"{lang}.json").read_bytes(), type=dict[str, str])
    return own if lang == ENGLISH else catalogue() | own


@cache
def _compiled(code: str, lang: str) -> "MessageFormat":
    from icu4py.messageformat import MessageFormat  # Most commands that succeed never need it.

    return MessageFormat(catalogue(lang)[code], lang)


def _argument(value: object) -> int | float | str:
    """An argument as ICU takes it. ICU has no lists, and refuses half of a surrogate pair."""
    if isinstance(value, OneOf):
        return _joined(value.items, "list.or")
    if isinstance(value, list | tuple):
        return _joined(value, "list.and")
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, int | float) else str(value).encode(errors="backslashreplace").decode()


def _joined(items: Sequence[object], last_joint: str) -> str:
    text, *rest = map(str, items or [""])
    for number, item in enumerate(rest, 1):
        text = say(last_joint if number == len(rest) else "list.comma", first=text, second=item)
    return text
