"""Whether a typed guess is a card's answer."""

import re
from collections.abc import Iterable

from msgspec import Struct


class Verdict(Struct, frozen=True):
    """What the judge makes of a guess."""

    right: bool


def judge(guess: str, answer: str, also: Iterable[str] = ()) -> Verdict:
    """Whether a guess is the answer, or one of the others that count."""
    return Verdict(any(_core(guess) == _core(accepted) for accepted in (answer, *also)))


def _core(text: str) -> list[str]:
    words = re.findall(r"\w+", text.casefold())
    return [word for word in words if word not in ("a", "an", "the")] or words
