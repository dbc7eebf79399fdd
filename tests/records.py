"""Records as plain data, to be changed a little by each test."""

import json
from inspect import cleandoc

import msgspec

from clew.enigma.boards.sets import shipped_set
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


def enigma_party(*events, **setup):
    boards = json.loads(msgspec.json.encode(shipped_set(7).boards))
    setup = {"mode": "party", "players": 3, "rows": 7, "boards": boards} | setup
    return {"format": 1, "game": "enigma", "setup": setup, "events": events}


def minotaur_party(*events, **setup):
    """One heat, in which the treasure is a step to the east and the north leads nowhere."""
    nook = ["+---+---+", "|   |   |", "+   +---+", "| S   F |", "+---+---+"]
    setup = {"mode": "party", "players": 3, "mazes": [nook]} | setup
    return {"format": 1, "game": "minotaur", "setup": setup, "events": events}
