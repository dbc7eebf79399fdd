"""Recognising headings, keys and labels, such as "Question" or "Hint", in many languages."""

import re
import unicodedata
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files

LONGEST_HEADING = 40
_FILLERS = frozenset({"the", "text", "s", "en", "english", "fr", "de", "es", "la", "le", "die", "das"})
_LETTERED = ("answer", "option", "choice")  # As in "Option B".


class Role(StrEnum):
    """What the text under a heading is used for. Each role is a section of ``headings.txt``."""

    QUESTION = "question"
    PROMPT = "prompt"
    ANSWER = "answer"
    CORRECT = "correct"
    CHOICE = "choice"
    WRONG = "wrong"
    ALSO = "also"
    HARD_CLUE = "hard clue"
    CLUE = "clue"
    EASY_CLUE = "easy clue"
    LEVEL = "level"
    OTHER = "other"
    NAME = "name"


QUESTIONS = (Role.QUESTION, Role.PROMPT)
ANSWERS = (Role.CORRECT, Role.ANSWER)
CLUES = (Role.HARD_CLUE, Role.CLUE, Role.EASY_CLUE)


def role_of(heading: str) -> Role | None:
    """The role of a heading, or None if it is not a known one.

    >>> [str(role_of(heading)) for heading in ("RIDDLES", "correctAnswer", "Hint 2", "Question #", "Riddle?")]
    ['question', 'correct', 'clue', 'other', 'None']
    """
    if len(heading) > LONGEST_HEADING or "?" in heading:
        return None
    return _roles().get(normalise_heading(heading))


@lru_cache(maxsize=2**16)
def normalise_heading(heading: str) -> str:
    """Normalises a heading for look-up: drops case, accents, digits, filler words and a final "s"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"[(（].*[)）]|\[.*\]|#\s*\d", " ", heading))
    letters = unicodedata.normalize("NFKD", spaced.replace("#", " number ").casefold())
    if not letters.isascii():
        letters = "".join(c for c in letters if not unicodedata.category(c).startswith("M"))
    words = re.findall(r"[^\W\d_]+", letters)
    if len(words) == 2 and words[0].removesuffix("s") in _LETTERED and len(words[1]) == 1:
        del words[1]
    joined = "".join([word for word in words if word not in _FILLERS] or words)
    return joined.removesuffix("s") if len(joined) > 3 else joined


@cache
def _roles() -> dict[str, Role]:
    text = re.sub(r"(?m)^#.*", "", (files(__package__) / "headings.txt").read_text(encoding="utf-8"))
    return {
        normalise_heading(heading): Role(role)
        for role, headings in re.findall(r"\[(.*)\]([^\[]*)", text)
        for heading in headings.split(",")
    }
