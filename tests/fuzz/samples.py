"""Sound input of each kind, for `mischief` to spoil."""

import json
from inspect import cleandoc

import msgspec

from clew.enigma.boards.sets import shipped_set
from clew.minotaur.house_rules import STANDARD_RULES
from tests.minotaur.drawn import LEGAL, maze
from tests.records import ENIGMA_WON, enigma, minotaur


def _plain(value):
    return json.loads(msgspec.json.encode(value))


BOARDS = _plain(shipped_set(7))
PLAN = _plain(maze(LEGAL).plan)
RULES = _plain(STANDARD_RULES)
DRAWINGS = [
    cleandoc(LEGAL),
    "#######\n#S  # #\n# # # #\n#M#  E#\n#######",
    "┌───┬───┐\n│ M │   │\n│   └───┤\n│ S   F │\n└───────┘",
    " _ _ _\n|S _| |\n|_ _ F|",
]
RECORDS = [
    enigma(*ENIGMA_WON) | {"names": ["Jo", "Kit"]},
    minotaur("0 roll 1", "0 step N", "0 fight 2", "1 roll 1", "1 step E", house_rules=RULES)
    | {"names": ["Jo"]},
]
OPTIONS = {
    "enigma": {
        "rows": 7,
        "boards": BOARDS,
        "skill": 0.5,
        "hints": True,
        "riddles": {"levels": ["family"], "pack": {"key": "ab", "name": "Own", "cards": 1}, "mixed": False},
    },
    "minotaur": {"mode": "race", "width": 5, "height": 5, "house_rules": RULES},
}
