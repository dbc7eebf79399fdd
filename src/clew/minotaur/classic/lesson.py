"""The guided first game: the real rules, in a small maze with one minotaur that cannot be missed."""

LESSON_MAZE = """
+---+---+---+---+---+
|       |         F |
+   +---+   +---+   +
|           |       |
+---+---+   +   +---+
|       |           |
+   +   +   +---+---+
|   |     M |       |
+   +   +---+   +   +
| S             |   |
+---+---+---+---+---+
"""
