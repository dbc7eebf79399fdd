"""What the commands that write a PDF share: the size of the paper, the font and the language."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from clew.cli.shared.files import load_file
from clew.cli.shared.output import echo, exit_on_error
from clew.i18n import language, say, speaking

Paper = Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The size of the pages.")]


@contextmanager
def printing(font: Path | None) -> Iterator[bytes | None]:
    """Loads the font, turns to English if it cannot print the language, and reports any refusal."""
    from clew.paper import printable_language
    from clew.paper.fonts import LARGEST_FONT

    with exit_on_error():
        data = load_file(font, LARGEST_FONT, bytes) if font else None
        lang = printable_language(language(), data)
        if lang != language():
            echo(say("kit.in-english"), err=True)
        with speaking(lang):
            yield data
