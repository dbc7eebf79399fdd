"""The dice of live games."""

import os
from random import SystemRandom


class Dice(SystemRandom):
    """The operating system's random numbers, fetched many at a time: each fetch lets other threads in."""

    def __init__(self) -> None:
        super().__init__()
        self._words: list[int] = []

    def getrandbits(self, k: int) -> int:
        if k > 32:
            return super().getrandbits(k)
        while True:
            try:
                return self._words.pop() >> (32 - k)
            except IndexError:
                self._words = memoryview(os.urandom(4096)).cast("I").tolist()
