"""Enigma's rules and story in sentences."""

from collections.abc import Mapping
from typing import Any

RULES = [
    "Be the first out of the far door. No board has a way through on its own, so you will need other "
    "people’s. On your turn, either roll or ask for a riddle.",
    "Roll, and move that far along your track, the heavy line, either way. A dead end stops you. To go out, "
    "roll more than the steps to the last square.",
    "Solve a riddle, and swap boards with anyone, like it or not. Every piece stays on its square, so you "
    "are on a new track. Then roll. You have one guess, and may take one clue: then you still swap, but do "
    "not roll.",
    "With seven or more, pairs share a board and start from opposite ends. You may pass your partner, but "
    "not land on them.",
    "Arrows and Enter choose, and so does the key beside a choice. Tab shows where your square leads on "
    "each board.",
]

#: What a bot is about, by the stage of its turn.
WATCHING = {
    "choose": "Roll or riddle?",
    "riddle": "Thinking…",
    "swap": "Solved a riddle: picking a board…",
    "roll": "About to roll…",
    "move": "Rolled {roll}, and moving…",
}
_LOOSELY = {"typo": ", taken as a typo", "synonym": ", taken as a synonym", "gist": ", which has the gist"}


def verdict(who: str, right: bool, details: Mapping[str, Any]) -> str:
    """How a riddle ended, with the card's answer if there was a card."""
    by, guess = details["by"], details.get("guess")
    if by == "claim":
        said = f"claimed “{guess}”, which Clew had refused"
    elif by == "gave-up":
        said = "gave up"
    elif not guess:
        said = "solved a riddle" if right else "missed a riddle"
    elif not right:
        said = f"missed with “{guess}”"
    elif by == "reader":
        said = f"guessed “{guess}”, and the reader allowed it"
    else:
        said = f"solved it with “{guess}”{_LOOSELY.get(details['match'], '')}"
    shown = details.get("answer") and details["match"] != "exact"
    return f"{who} {said}." + (f" The answer was “{details['answer']}”." if shown else "")
