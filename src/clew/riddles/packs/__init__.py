"""Reading any riddle pack that a host brings."""

from clew.riddles.packs.limits import LARGEST_PACK, MOST_CARDS
from clew.riddles.packs.reader import read_pack
from clew.riddles.packs.reading import Columns, Layout, Reading, Skipped

__all__ = ["LARGEST_PACK", "MOST_CARDS", "Columns", "Layout", "Reading", "Skipped", "read_pack"]
