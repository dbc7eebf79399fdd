"""The daily Enigma puzzle."""

import secrets
from datetime import date

import msgspec

from clew.club.club import Club
from clew.enigma.puzzles.generator import new_puzzle
from clew.enigma.puzzles.puzzle import Puzzle

LEVEL = 4

_OWNER = "daily-puzzles"


async def puzzle_of(club: Club, day: date) -> Puzzle:
    """A day's puzzle, which whoever asks first has drawn at random."""
    while not (body := await club.store.document(_OWNER, str(day))):
        drawn = await club.workers.run(new_puzzle, secrets.token_hex(16), LEVEL, quick=True)
        await club.store.put(_OWNER, str(day), msgspec.json.encode(drawn), replace=False)
    return msgspec.json.decode(body, type=Puzzle)
