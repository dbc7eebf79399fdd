"""The daily Enigma puzzle."""

import secrets
from datetime import date
from functools import partial

from clew.club.club import Club
from clew.club.documents import get_or_create
from clew.enigma.puzzles.generator import new_puzzle
from clew.enigma.puzzles.puzzle import Puzzle

LEVEL = 4

_OWNER = "daily-puzzles"


async def puzzle_of(club: Club, day: date) -> Puzzle:
    """A day's puzzle, which whoever asks first has drawn at random."""
    draw = partial(club.workers.run, new_puzzle, secrets.token_hex(16), LEVEL, quick=True)
    return await get_or_create(club.store, _OWNER, str(day), Puzzle, draw)
