"""Records as plain data, to be changed a little by each test."""

import json
from inspect import cleandoc

import msgspec

from tests.enigma.drawn import ladder
from tests.minotaur.drawn import FORK

ENIGMA_WON = [
    "0 roll 3",
    "0 move D7",
    "1 ask",
    "1 wrong",
    "0 ask",
    "0 right",
    "0 swap 1",
    "0 roll 4",
    "0 move out",
]
FORK_LINES = cleandoc(FORK).splitlines()


def enigma(*events, **setup):
    boards = json.loads(msgspec.json.encode(ladder().boards))
    setup = {"players": 2, "first": 0, "rows": 7, "boards": boards} | setup
    return {"format": 1, "game": "enigma", "setup": setup, "events": events}


def minotaur(*events, **setup):
    setup = {"mode": "race", "first": 0, "mazes": [FORK_LINES] * 2} | setup
    return {"format": 1, "game": "minotaur", "setup": setup, "events": events}
