"""The maze of Minotaur's tutorial: a small one, with one minotaur that cannot be avoided."""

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
