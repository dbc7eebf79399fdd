"""Reading a host's riddle pack from a file or from pasted text."""

from clew.riddles.packs.limits import LARGEST_PACK, MOST_CARDS
from clew.riddles.packs.reader import read_pack
from clew.riddles.packs.result import Columns, Doubt, ParsedPack, Skipped, TablePreview

__all__ = [
    "LARGEST_PACK",
    "MOST_CARDS",
    "Columns",
    "Doubt",
    "ParsedPack",
    "Skipped",
    "TablePreview",
    "read_pack",
]
