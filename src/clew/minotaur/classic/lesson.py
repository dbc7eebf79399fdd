"""Minotaur's tutorial: a small maze with one minotaur straight ahead, and a longer way round it."""

from msgspec.structs import replace

from clew.minotaur.classic.referee import Deal
from clew.minotaur.formats.read_text import read_drawing
from clew.minotaur.house_rules import HouseRules

LESSON_MAZE = """
+---+---+---+---+---+
|           |       |
+   +---+---+   +---+
|                   |
+   +---+   +---+   +
|   |   | M |       |
+   +   +   +   +---+
|           |     F |
+---+---+   +---+---+
| S         |       |
+---+---+---+---+---+
"""

#: With the usual ten, one in 18 of those who never take the way round would lose. With this, one in 300.
KNOCKBACK_LIMIT = 20


def lesson_deal() -> Deal:
    """A lone run through the lesson's maze."""
    alone = Deal.alone(read_drawing(LESSON_MAZE))
    return replace(alone, house_rules=HouseRules(knockback_limit=KNOCKBACK_LIMIT))
