"""Minotaur's four-sided die, which is rolled both to move and to fight (M8, M10)."""

from hashlib import blake2b

FACES = range(1, 5)
#: The face that wins a fight.
WINNING_FACE = 1


def shared_face(secret: str, use: str, earlier: int) -> int:
    """The face that all who share a secret get for a "roll" or a "fight", after so many earlier ones.

    Without the secret, no face says anything of another.
    """
    return FACES[blake2b(f"{secret} {use} {earlier}".encode()).digest()[0] % len(FACES)]
