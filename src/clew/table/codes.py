"""The short codes by which people find a table."""

import re
from random import Random

#: No vowels, so that no word is spelt, and nothing that is easily taken for a digit or another letter.
LETTERS = "CDFHJKMNPRTVWX"
SHORTEST, LONGEST = 4, 12

_CODE = re.compile(f"[{LETTERS}]{{{SHORTEST},{LONGEST}}}")
_RUDE = re.compile("FC?K|FC|[CK]NT|[DCP]C?K|PRCK|WNK|TWT|WTF|KKK|XXX|CRP|PRN|DMN|RTRD|TRD|CM|NT[CK]")


def new_code(rng: Random, length: int = SHORTEST) -> str:
    """A code that spells nothing rude."""
    while _RUDE.search(code := "".join(rng.choices(LETTERS, k=length))):
        pass
    return code


def read_code(typed: str) -> str | None:
    """The code that someone typed, in any case and with any spaces. None if it cannot be one.

    >>> read_code(" kt-rw ")
    'KTRW'
    """
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if _CODE.fullmatch(code) else None


def is_unguessable(code: str) -> bool:
    """Whether a code is so long that only someone who was given it can know it."""
    return len(code) >= LONGEST
