"""What every process of `tests.forked` starts with: the server, and the judge's English words."""

import gc

import tests.forked  # noqa: F401
from clew.riddles import judge

judge("a candel", "A candle", lang="en")
gc.freeze()
