"""The option ``--lang``, which sets the language for the rest of a command."""

import locale
import os
from typing import Annotated

import typer

from clew.i18n import ENGLISH, first_known, languages, speaking


def system_language() -> str:
    """The language of the locale, by the variables that gettext reads, or else by Windows's setting."""
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    names = (name.partition("_")[0] for name in setting.split(":"))  # Windows says "German_Germany".
    return first_known(map(locale.normalize, names)) or ENGLISH


def _speak(context: typer.Context, tag: str | None) -> None:
    lang = system_language() if tag is None else first_known([tag])
    if lang is None:
        raise typer.BadParameter(f"It is one of {', '.join(languages())}, not {tag!r:.40}.")
    context.with_resource(speaking(lang))


Language = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="CODE",
        callback=_speak,
        help=f"The language: {', '.join(languages())}. By default, your system's.",
    ),
]
