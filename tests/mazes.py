"""Legal mazes for tests of the server and the browser."""

#: Three steps east lead to the treasure.
EASY = """
+---+---+---+---+---+
|                   |
+   +---+---+---+   +
|   |     M     |   |
+   +   +---+   +   +
|   |       |       |
+   +---+   +---+   +
|                   |
+   +---+---+---+   +
| S           F     |
+---+---+---+---+---+
"""

#: Every route passes the minotaur on C3.
GUARDED = """
+---+---+---+---+---+
|                 F |
+   +   +   +   +   +
|                   |
+---+---+   +---+---+
|       | M |       |
+   +---+   +---+   +
|                   |
+   +   +   +   +   +
| S                 |
+---+---+---+---+---+
"""
