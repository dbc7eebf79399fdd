"""How much a pack may hold."""

from clew.errors import MalformedError

LARGEST_PACK = 20 * 2**20  #: In bytes.
LARGEST_UNPACKED = (
    64 * 2**20
)  #: A workbook's bytes once unzipped, or the text that a file's references stand for.
MOST_CARDS = 50_000  #: Counting those that are skipped.
MOST_LINES = 1_000_000
MOST_TEXT_LINES = 250_000  #: In plain text, not counting blank ones.
MOST_VALUES = 1_000_000  #: Cells, or the keys, values and lists of JSON and YAML.
MOST_KEYS = 60_000  #: In one mapping.
DEEPEST = 32
MOST_COLUMNS = 100  #: Any further to the right are not read.

LONGEST_QUESTION = 1_000
LONGEST_ANSWER = 500
LONGEST_CLUE = 500
MOST_ALSO = 30
MOST_CLUES = 10
LONGEST_RAW = 5_000  #: A cell or a line with its markup. Longer ones are too long without a second look.


class LimitError(MalformedError):
    """The file is past a limit, so no other way of reading it is worth a try."""


def at_most(limit: int, count: int, what: str) -> None:
    """Refuses a pack that has more of something than its limit."""
    if count > limit:
        raise LimitError(f"This pack is too big: it has more than {limit:,} {what}.")


def check_rows(count: int) -> None:
    """Refuses a pack with too many rows for its riddles, even if a good many are titles and headings."""
    at_most(MOST_CARDS, count - 500, "riddles")


def check_depth(depth: int) -> None:
    """Refuses a pack that is nested too deeply."""
    if depth > DEEPEST:
        raise LimitError(f"This pack is nested too deeply: more than {DEEPEST} levels.")
