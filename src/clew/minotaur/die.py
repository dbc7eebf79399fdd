"""Minotaur's four-sided die, which is rolled both to move and to fight (M8, M10)."""

FACES = range(1, 5)
#: The face that wins a fight.
WINNING_FACE = 1
