"""What every process of `tests.forked` starts with: the server, and the judge's English words."""

import gc
from importlib import import_module

from clew.riddles import judge

for module in "clew.cli.commands", "clew.server.serving", "tests.forked":
    import_module(module)
judge("a candel", "A candle", lang="en")
gc.freeze()
